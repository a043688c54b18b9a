package io.pleat.tabletests;

import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.testkit.Java;
import io.pleat.testkit.Spark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The steps of one Spark application, and then what each of them left behind. */
final class SparkScript {
  static final String PLUGIN = "spark.plugins=io.pleat.spark.PleatPlugin";

  private static final String JVM_OPTIONS =
      String.join(" ", Java.SHORT_LIVED)
          + " -Dlog4j2.configurationFile="
          + Project.RESOURCES.resolve("spark-log4j2.properties").toUri();

  private final Path folder;
  private final List<String> lines = new ArrayList<>();
  private final List<String> steps = new ArrayList<>();
  private String log = "";

  SparkScript(String name) throws IOException {
    folder = Project.newRunFolder(name);
  }

  /** Starts a new Spark context with these settings, each written as key=value. */
  void session(String step, String... settings) {
    add("session", step, List.of(settings));
  }

  void sql(String step, String statement) {
    add("sql", step, List.of(statement));
  }

  /** Runs the steps in stock Spark 3 or 4, with these options of spark-submit. */
  void run(int major, String... options) throws IOException, InterruptedException {
    Path script = Files.write(folder.resolve("script.tsv"), lines);
    List<String> settings =
        Spark.conf(
            "spark.sql.shuffle.partitions=1",
            "spark.sql.warehouse.dir=" + table(""),
            "spark.metrics.conf.*.sink.jmx.class=org.apache.spark.metrics.sink.JmxSink",
            "spark.driver.extraJavaOptions=" + JVM_OPTIONS,
            // Not the driver's zone, in which the dates of filters are given.
            "spark.executor.extraJavaOptions=-Duser.timezone=Pacific/Honolulu " + JVM_OPTIONS);
    log =
        Spark.of(major)
            .submit(settings, List.of(options), "--class", "io.pleat.tabletests.ScriptRunner")
            .add(Project.SPARK_JOB.resolve("spark-job.jar"), script)
            .in(folder)
            .errorsToOutput()
            .succeed()
            .output();
    Files.writeString(folder.resolve("spark.log"), log);
  }

  /** Where the application runs, and a test may put its input. */
  Path folder() {
    return folder;
  }

  /** The folder of a table in Spark's warehouse. */
  Path table(String name) {
    return folder.resolve("warehouse").resolve(name);
  }

  /** What the driver logged. */
  String log() {
    return log;
  }

  boolean failed(String step) {
    return Files.exists(folder.resolve(step + ".failure"));
  }

  String failure(String step) throws IOException {
    return Files.readString(folder.resolve(step + ".failure"));
  }

  /** Asserts that the step succeeded. */
  List<String> rows(String step) throws IOException {
    assertThat(failed(step) ? failure(step) : "").as("the failure of " + step).isEmpty();
    return Files.readAllLines(folder.resolve(step + ".rows"));
  }

  /** How far a step moved one of the executor's metrics. */
  long growth(String step, String metric) throws IOException {
    String previous = steps.get(steps.indexOf(step) - 1);
    return metric(step, "executor", metric) - metric(previous, "executor", metric);
  }

  /** A metric of the "driver" or the "executor" after a step. Asserts that it is published. */
  long metric(String step, String process, String metric) throws IOException {
    return Files.readAllLines(folder.resolve(step + "." + process)).stream()
        .filter(line -> line.startsWith(metric + "="))
        .mapToLong(line -> Long.parseLong(line.substring(metric.length() + 1)))
        .findFirst()
        .orElseThrow(() -> new AssertionError("The " + process + " lacks " + metric));
  }

  /** A step with any of the verbs of ScriptRunner. */
  void add(String verb, String step, List<String> fields) {
    assertThat(steps).doesNotContain(step);
    steps.add(step);
    List<String> all = new ArrayList<>(List.of(verb, step));
    all.addAll(fields);
    lines.add(String.join("\t", all));
  }
}
