/** The suite for Spark's shuffle. */
@NullMarked
package io.pleat.benchmarks.shuffle;

import org.jspecify.annotations.NullMarked;
