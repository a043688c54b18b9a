/** Benchmark inputs: seeded tables, and the bytes that Spark shuffles for them. */
@NullMarked
package io.pleat.benchmarks.data;

import org.jspecify.annotations.NullMarked;
