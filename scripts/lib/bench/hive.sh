# shellcheck shell=bash disable=SC2034,SC2154  # scripts/bench shares these variables.
# The suite hive: the Star Schema Benchmark and TPC-DS queries, in Hive and in Spark SQL.

SUITE_CLASS=io.pleat.benchmarks.jobs.hive.HiveSuite
SUITE_PARTS="hive-disk, hive-link, sql-disk, repartition-disk, sql-link, repartition-link"
SUITE_RUNS_JOBS=true

set_up() {
  if [[ -z $parts ]] && ! $full; then
    echo "Skipping Spark SQL: --full adds it"
    if [[ -n $cluster ]]; then parts=hive-cluster; else parts=hive-disk,hive-link; fi
  fi
  provide_cluster hdfs
  provide_host hive
  if [[ -z $parts || ${parts,,} =~ sql|repartition ]]; then provide_spark_submit; fi
  # Named after the generators' source, so that a change to it is never measured on stale tables.
  local source=$PLEAT_ROOT/benchmarks/src/main/java/io/pleat/benchmarks generator
  generator=$(cat "$source"/jobs/{warehouse/*,WarehouseFiles}.java | sha256sum)
  provide warehouse "$BENCH_CACHE/warehouse-${generator:0:12}"
}
