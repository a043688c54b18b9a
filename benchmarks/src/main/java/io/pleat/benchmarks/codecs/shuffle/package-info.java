/** The suite for Spark's shuffle. */
@NullMarked
package io.pleat.benchmarks.codecs.shuffle;

import org.jspecify.annotations.NullMarked;
