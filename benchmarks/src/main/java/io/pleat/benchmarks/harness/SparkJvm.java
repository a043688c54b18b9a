package io.pleat.benchmarks.harness;

import io.pleat.testkit.Command;
import io.pleat.testkit.Java;
import io.pleat.testkit.Spark;
import java.io.IOException;
import java.io.StringReader;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.spark.launcher.JavaModuleOptions;

/** Runs a class of this module in a JVM of its own, with one version of Spark and pleat.jar. */
public final class SparkJvm {
  private static final Duration TIMEOUT = Duration.ofHours(1);

  private final Spark spark;
  private final String classPath;

  /** JVMs with the jars of that Spark after {@code classPath}. */
  public SparkJvm(Spark spark, String classPath) {
    this.spark = spark;
    this.classPath = classPath;
  }

  /** Runs a program that uses Spark's or Hadoop's classes, but starts no Spark. */
  public Readings run(List<String> jvmOptions, Class<?> main, Path... arguments)
      throws IOException, InterruptedException {
    return readings(
        Java.command(
                List.of(JavaModuleOptions.defaultModuleOptions().split(" ")),
                inheriting(jvmOptions))
            .add("-cp", classPath + ":" + spark.jars(), main, List.of(arguments)));
  }

  /** Submits a Spark application, whose class must be public, with a heap such as "2g". */
  public Readings submit(String heap, List<String> jvmOptions, Class<?> main, Path... arguments)
      throws IOException, InterruptedException {
    return readings(
        spark
            .submit("--driver-memory", heap, "--driver-class-path", classPath)
            .add("--driver-java-options", Spark.javaOptions(inheriting(jvmOptions)))
            .add("--class", main, "spark-internal", List.of(arguments)));
  }

  /** With the options of this JVM, as in JMH's forks, so that pleat.cpu reaches every JVM. */
  private static List<String> inheriting(List<String> jvmOptions) {
    List<String> all = new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    // Spark refuses this option, and each program has a heap of its own.
    all.removeIf(option -> option.startsWith("-Xmx"));
    all.addAll(jvmOptions);
    return all;
  }

  private static Readings readings(Command command) throws IOException, InterruptedException {
    Properties printed = new Properties();
    printed.load(new StringReader(command.showingErrors().timeout(TIMEOUT).succeed().output()));
    return new Readings(printed);
  }
}
