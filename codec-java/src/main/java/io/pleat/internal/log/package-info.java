/** Messages that reach the host's log. */
@NullMarked
package io.pleat.internal.log;

import org.jspecify.annotations.NullMarked;
