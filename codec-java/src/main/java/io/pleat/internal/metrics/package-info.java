/** The counters, and their JMX bean. */
@NullMarked
package io.pleat.internal.metrics;

import org.jspecify.annotations.NullMarked;
