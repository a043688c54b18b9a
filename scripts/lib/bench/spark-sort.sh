# shellcheck shell=bash disable=SC2034,SC2154  # scripts/bench shares these variables.
# The suite spark-sort: whole sorts in Spark, with Pleat and with the stock codecs.

SUITE_CLASS=io.pleat.benchmarks.jobs.spark.SparkSortSuite
SUITE_PARTS="text-disk, lineitem-disk, text-link, lineitem-link"
SUITE_RUNS_JOBS=true

set_up() {
  provide_cluster hdfs
  provide_spark_submit
  add_jars "$spark/jars"
}
