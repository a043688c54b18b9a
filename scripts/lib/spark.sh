# shellcheck shell=bash
# Stock Spark for the scripts. Source it after setup.sh. MAJOR is 3 or 4.

# spark_home MAJOR: prints a SPARK_HOME whose jars/ holds that Spark, fetching it if need be.
spark_home() {
  maven -q -pl "host-tests/spark$1" package >&2 || die "Could not fetch Spark $1."
  echo "$PLEAT_ROOT/host-tests/spark$1/target"
}

# spark_submit HOME ARGS...: Spark's bin/spark-submit, which its Maven artifacts leave out. Spark's
# launcher prints the JVM's command line, with the options that this Spark needs on this Java.
spark_submit() {
  local -x SPARK_HOME=$1 SPARK_LOCAL_IP=127.0.0.1 SPARK_SCALA_VERSION=unused
  shift
  local words
  readarray -d '' words < <(java -cp "$SPARK_HOME/jars/*" org.apache.spark.launcher.Main \
    org.apache.spark.deploy.SparkSubmit "$@" | tail -n +2)
  ((${#words[@]} > 0)) || die "Spark's launcher did not start from $SPARK_HOME."
  "${words[@]}"
}
