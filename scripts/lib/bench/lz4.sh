# shellcheck shell=bash disable=SC2034,SC2154  # scripts/bench shares these variables.
# The suite lz4: Pleat's decoder beside liblz4 and the Java ones, and its stream beside Spark's.

SUITE_CLASS=io.pleat.benchmarks.codecs.lz4.Lz4Suite
SUITE_PARTS="blocks, java, choice, choice-pairs, streams"

set_up() {
  provide_native_peers
  provide_spark 4
  add_jars "$spark/jars"
  provide_shuffles "$spark"
}
