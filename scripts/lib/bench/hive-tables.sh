# shellcheck shell=bash disable=SC2034,SC2154  # scripts/bench shares these variables.
# The suite hive-tables: Parquet and ORC with Pleat's codecs, beside their own.

SUITE_CLASS=io.pleat.benchmarks.codecs.tables.TablesSuite
SUITE_PARTS="parquet, orc, job, memory"

set_up() {
  provide_spark 4
  add_jars "$spark/jars"
  provide_tables
}

# Has stock Spark write the TPC-H and TPC-DS tables.
provide_tables() {
  # Named after the generators' source, so that a change to it is never measured on stale tables.
  local source=$PLEAT_ROOT/benchmarks/src/main/java/io/pleat/benchmarks generator tables
  generator=$(cat "$source"/{data/TpchTables,codecs/tables/{TpcdsTables,TableFiles}}.java | sha256sum)
  tables=$BENCH_CACHE/tables-${generator:0:12}
  provide tables "$tables"
  [[ ! -d $tables ]] || return 0

  step "Generating the TPC-H and TPC-DS tables"
  spark_submit "$spark" --driver-memory 3g --driver-class-path "$BENCH_CLASS_PATH" \
    --class io.pleat.benchmarks.codecs.tables.TableFiles "$BENCH_TARGET/benchmarks.jar" \
    "$scratch/tables" "$scratch/spark"
  rm -rf "$BENCH_CACHE"/tables-*
  mv "$scratch/tables" "$tables"
}
