package io.pleat.testkit;

import static java.util.stream.Collectors.toUnmodifiableList;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Starts JVMs. */
public final class Java {
  public static final Path HOME = Path.of(System.getProperty("java.home"));
  public static final String CLASS_PATH = System.getProperty("java.class.path");

  /** The options that save CPU time in a JVM that runs only briefly. */
  public static final List<String> SHORT_LIVED =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  /** The options without which Hive and Hadoop cannot reflect on the JDK. */
  public static final List<String> OPENS_FOR_HIVE =
      Stream.of(
              "io",
              "lang",
              "net",
              "nio",
              "time",
              "util",
              "util.concurrent",
              "util.concurrent.atomic",
              "util.regex")
          .map(name -> "--add-opens=java.base/java." + name + "=ALL-UNNAMED")
          .collect(toUnmodifiableList());

  private Java() {}

  /** The Java that runs this JVM, with arguments as {@link Command#of} takes them. */
  public static Command command(Object... arguments) {
    return at(HOME).add(arguments);
  }

  /** The Java in this folder. It ignores JAVA_TOOL_OPTIONS, which it would announce on stderr. */
  public static Command at(Path home) {
    return Command.of(home.resolve("bin/java")).export("JAVA_HOME", home).unset(".*JAVA.*_OPTIONS");
  }

  /** The home that JAVA25_HOME or the like names, or else one under /usr/lib/jvm. */
  public static Optional<Path> installed(int version) throws IOException {
    String named = System.getenv("JAVA" + version + "_HOME");
    if (named != null) {
      return Optional.of(Path.of(named));
    }
    File[] homes = new File("/usr/lib/jvm").listFiles();
    for (File home : homes == null ? new File[0] : homes) {
      Path release = home.toPath().resolve("release");
      if (Files.exists(release)
          && Files.readString(release).contains("JAVA_VERSION=\"" + version)) {
        return Optional.of(home.toPath());
      }
    }
    return Optional.empty();
  }
}
