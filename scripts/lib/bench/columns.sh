# shellcheck shell=bash disable=SC2034,SC2154  # scripts/bench shares these variables.
# The suite columns: the column kernels, the Parquet scan and the Spark source.

SUITE_CLASS=io.pleat.benchmarks.codecs.columns.ColumnsSuite
SUITE_PARTS="filter, hybrid, sum, key, scan, spark"

set_up() {
  provide_spark 4
  add_jars "$spark/jars"
  provide_duckdb
  provide_lineitem
}

provide_duckdb() {
  local version=1.5.2.0
  local folder=$BENCH_CACHE/duckdb-$version
  [[ -d $folder ]] || maven --quiet --non-recursive dependency:copy \
    "-Dartifact=org.duckdb:duckdb_jdbc:$version" "-DoutputDirectory=$folder"
  add_jars "$folder"
  provide duckdb "$folder"
}

# Has stock Spark write TPC-H's lineitem.
provide_lineitem() {
  # Named after the generator's source, so that a change to it is never measured on stale tables.
  local source=$PLEAT_ROOT/benchmarks/src/main/java/io/pleat/benchmarks generator tables
  generator=$(cat "$source"/{data/TpchTables,codecs/columns/LineitemFiles}.java | sha256sum)
  tables=$BENCH_CACHE/lineitem-${generator:0:12}
  provide lineitem "$tables"
  [[ ! -d $tables ]] || return 0

  step "Generating TPC-H's lineitem at scale 1"
  spark_submit "$spark" --driver-memory 3g --driver-class-path "$BENCH_CLASS_PATH" \
    --class io.pleat.benchmarks.codecs.columns.LineitemFiles "$BENCH_TARGET/benchmarks.jar" \
    "$scratch/lineitem"
  rm -rf "$BENCH_CACHE"/lineitem-*
  mv "$scratch/lineitem" "$tables"
}
