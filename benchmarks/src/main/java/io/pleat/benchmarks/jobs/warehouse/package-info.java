/**
 * Tables and queries derived from the Star Schema Benchmark and TPC-DS, as text that Hive and Spark
 * both accept. Nothing here uses a class of either; the generators need Guava.
 */
@NullMarked
package io.pleat.benchmarks.jobs.warehouse;

import org.jspecify.annotations.NullMarked;
