/** The suite spark-sort, and the parts of the suite hive that run in Spark SQL. */
@NullMarked
package io.pleat.benchmarks.jobs.spark;

import org.jspecify.annotations.NullMarked;
