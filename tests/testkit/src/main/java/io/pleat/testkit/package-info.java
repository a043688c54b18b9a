/** Starts processes, Spark and clusters for the tests and the benchmarks. */
@NullMarked
package io.pleat.testkit;

import org.jspecify.annotations.NullMarked;
