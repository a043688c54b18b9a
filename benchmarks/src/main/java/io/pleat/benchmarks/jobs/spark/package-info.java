/** The suites spark-sort and spark-sql. */
@NullMarked
package io.pleat.benchmarks.jobs.spark;

import org.jspecify.annotations.NullMarked;
