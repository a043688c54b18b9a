# shellcheck shell=bash disable=SC2034,SC2154  # scripts/bench shares these variables.
# The suite hadoop: Pleat's gzip beside Hadoop's own codecs, in the Hadoop that Spark 4 brings.

SUITE_CLASS=io.pleat.benchmarks.codecs.hadoop.HadoopSuite
SUITE_PARTS="gzip, fast, writers, lines, large"

set_up() {
  provide_spark 4
  add_jars "$spark/jars"
}
