package io.pleat.benchmarks.harness;

import static java.util.stream.Collectors.joining;

import io.pleat.testkit.Checkout;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Where {@code scripts/bench} has put what the suites need; it says so in system properties. */
public final class Folders {
  private Folders() {}

  /** The output of {@code GeneratedShuffles}. */
  public static Path generatedShuffles() {
    return Path.of(provided("shuffles"));
  }

  /** The CSV files of nycflights13. */
  public static Path flights() {
    return Path.of(provided("flights"));
  }

  /** A folder for temporary files. */
  public static Path scratch() {
    return Path.of(provided("scratch"));
  }

  /** This module, its libraries and pleat.jar, without any host. */
  public static String classPath() {
    return provided("classpath");
  }

  /** The URIs, with commas between, of pleat.jar and of these jars of the module's build. */
  public static String jobJars(List<String> built) {
    return Stream.concat(
            Stream.of(Checkout.PLEAT_JAR),
            built.stream().map(jar -> Path.of(provided("target"), jar)))
        .map(jar -> jar.toUri().toString())
        .collect(joining(","));
  }

  /** Whatever the script of the suite gave to {@code provide} under this name. */
  public static String provided(String name) {
    return Objects.requireNonNull(
        System.getProperty("bench." + name), "bench." + name + " is not set; use scripts/bench");
  }
}
