package io.pleat.testkit;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A stock Spark that the build has laid out as a SPARK_HOME. */
public enum Spark {
  SPARK_3("spark3"),
  SPARK_4("spark4");

  private final String module;

  Spark(String module) {
    this.module = module;
  }

  /** The Spark of this major version. */
  public static Spark of(int major) {
    return valueOf("SPARK_" + major);
  }

  /** The arguments of spark-submit for settings that are written as key=value. */
  public static List<String> conf(String... settings) {
    return Stream.of(settings).flatMap(setting -> Stream.of("--conf", setting)).collect(toList());
  }

  /** Options for a JVM as the value of one setting, which Spark splits as a shell would. */
  public static String javaOptions(List<String> options) {
    return options.stream()
        .map(option -> '"' + option.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
        .collect(joining(" "));
  }

  /** All its jars, as an entry of a class path. */
  public Path jars() {
    return home().resolve("jars/*");
  }

  /**
   * Its spark-submit, with arguments as {@link Command#of} takes them. The application has no UI,
   * listens on the loopback address, and runs on the Java that JAVA_HOME names: at first this one.
   */
  public Command submit(Object... arguments) {
    return Command.of(Checkout.testkit("bin/spark-submit"))
        .add(conf("spark.ui.enabled=false", "spark.driver.host=127.0.0.1"))
        .add(arguments)
        .withoutUsersHosts()
        .export("JAVA_HOME", Java.HOME)
        .export("SPARK_HOME", home())
        .export("SPARK_LOCAL_HOSTNAME", "127.0.0.1");
  }

  private Path home() {
    return Checkout.HOSTS.resolve(module).resolve("target");
  }
}
