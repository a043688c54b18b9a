# shellcheck shell=bash
# Fuzzes the parsers that are written in Java. The targets are in the Maven module tests/fuzz.

# shellcheck disable=SC2034  # scripts/fuzz reads it.
JAZZER_TARGETS=(java-frame java-gzip java-lz4 java-parquet)

jazzer_build() {
  require_java 17
  maven --quiet --projects tests/fuzz --also-make process-test-classes
}

# jazzer_run TARGET LIBFUZZER_OPTION...: goes on from the corpus of earlier runs. It fails on a
# finding, whose input it leaves beside the corpus.
jazzer_run() {
  local name=${1#java-} folder=$PLEAT_ROOT/.cache/fuzz/$1 built=$PLEAT_ROOT/tests/fuzz/target
  shift
  local target=io.pleat.fuzz.${name^}Target
  # Jazzer scans every class on the class path as it starts, so Hadoop's many are kept off it.
  local jars entry own=$built/test-classes libraries=''
  IFS=: read -ra jars <<<"$(<"$built/classpath")"
  for entry in "${jars[@]}"; do
    case $entry in
    "$PLEAT_ROOT"/*/target/* | */jazzer*.jar) own+=:$entry ;;
    *) libraries+=:$entry ;;
    esac
  done
  local java=(java -Xms512m -Xmx512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-OmitStackTraceInFastThrow
    "-Xbootclasspath/a$libraries" -cp "$own")
  mkdir -p "$folder/corpus"
  "${java[@]}" io.pleat.fuzz.Seeds "$target" "$folder/corpus" || return
  # Its hooks look for injections, and would slow the libraries for nothing.
  "${java[@]}" com.code_intelligence.jazzer.Jazzer "--target_class=$target" \
    '--instrumentation_includes=io.pleat.internal.**:io.pleat.parquet.**:io.pleat.columns.**' \
    '--custom_hook_includes=io.pleat.internal.**' "--reproducer_path=$folder" \
    "-artifact_prefix=$folder/" -max_len=8192 -timeout=30 -entropic_scale_per_exec_time=1 \
    "$@" "$folder/corpus"
}
