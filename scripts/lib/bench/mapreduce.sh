# shellcheck shell=bash disable=SC2034,SC2154  # scripts/bench shares these variables.
# The suite mapreduce: RandomTextWriter, Sort and TeraSort, with Pleat and with the stock codecs.

SUITE_CLASS=io.pleat.benchmarks.jobs.mapreduce.MapReduceSuite
SUITE_PARTS="jobs-disk, jobs-link"
SUITE_RUNS_JOBS=true

set_up() {
  provide_cluster hdfs,yarn
  provide_host hadoop/hadoop35
}
