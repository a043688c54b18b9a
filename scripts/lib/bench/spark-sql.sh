# shellcheck shell=bash disable=SC2034,SC2154  # scripts/bench shares these variables.
# The suite spark-sql: the queries of the suite hive, and a repartition, in Spark SQL.

SUITE_CLASS=io.pleat.benchmarks.jobs.spark.SparkSqlSuite
SUITE_PARTS="sql-disk, repartition-disk, sql-link, repartition-link"
SUITE_RUNS_JOBS=true

set_up() {
  $full || echo "Skipping the targets, which are against the best stock codec: --full adds them"
  provide_cluster hdfs
  provide_spark_submit
  add_jars "$spark/jars"
  provide_warehouse
}
