package io.pleat.hosttests;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Does the work of bin/spark-submit, which Spark's Maven artifacts leave out. */
final class Submission {
  static final Path THIS_JAVA = Path.of(System.getProperty("java.home"));

  private static final Path TARGET = Spark.PROJECT.resolve("host-tests/spark-checks/target");
  private static final String JVM_OPTIONS =
      "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dlog4j2.configurationFile="
          + TARGET.resolve("classes/driver-log4j2.properties").toUri();

  private Submission() {}

  /** The process that runs {@link Driver} with Pleat as its codec, given the jar by the options. */
  static ProcessBuilder of(Spark spark, Path javaHome, List<String> options)
      throws IOException, InterruptedException {
    List<String> launcher = new ArrayList<>();
    launcher.add(javaHome.resolve("bin/java").toString());
    launcher.addAll(List.of("-cp", spark.home().resolve("jars") + "/*"));
    launcher.add("org.apache.spark.launcher.Main");
    launcher.add("org.apache.spark.deploy.SparkSubmit");
    launcher.addAll(options);
    for (String setting :
        List.of(
            "spark.io.compression.codec=io.pleat.spark.PleatCodec",
            "spark.ui.enabled=false",
            "spark.driver.host=127.0.0.1",
            "spark.sql.shuffle.partitions=4",
            "spark.sql.session.timeZone=UTC",
            "spark.driver.extraJavaOptions=" + JVM_OPTIONS,
            "spark.executor.extraJavaOptions=" + JVM_OPTIONS)) {
      launcher.addAll(List.of("--conf", setting));
    }
    launcher.addAll(List.of("--class", Driver.class.getName()));
    launcher.add(TARGET.resolve("spark-checks.jar").toString());

    ProcessBuilder builder = new ProcessBuilder(launcher);
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> name.matches("(SPARK|HADOOP|YARN)_.*|CLASSPATH"));
    environment.put("JAVA_HOME", javaHome.toString());
    environment.put("SPARK_HOME", spark.home().toString());
    environment.put("SPARK_SCALA_VERSION", spark.scalaVersion);
    environment.put("SPARK_LOCAL_IP", "127.0.0.1");
    environment.put("SPARK_LOCAL_HOSTNAME", "127.0.0.1");
    return builder.command(printedCommand(builder));
  }

  /** Spark's launcher prints a line to be skipped, then the JVM's command, split by zero bytes. */
  private static List<String> printedCommand(ProcessBuilder launcher)
      throws IOException, InterruptedException {
    Process process = launcher.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(new String(process.getErrorStream().readAllBytes(), UTF_8));
    }
    return List.of(output.substring(output.indexOf('\n') + 1).split("\0"));
  }
}
