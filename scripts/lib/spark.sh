# shellcheck shell=bash
# Stock Spark for the scripts. Source it after setup.sh. MAJOR is 3 or 4.

# spark_home MAJOR: prints a SPARK_HOME whose jars/ holds that Spark, fetching it if need be.
spark_home() {
  maven -q -pl "tests/hosts/spark$1" package >&2 || die "Could not fetch Spark $1."
  echo "$PLEAT_ROOT/tests/hosts/spark$1/target"
}

# spark_submit HOME ARGS...
spark_submit() {
  SPARK_HOME=$1 "$PLEAT_ROOT/tests/testkit/bin/spark-submit" "${@:2}"
}
