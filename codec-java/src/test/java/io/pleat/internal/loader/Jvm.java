package io.pleat.internal.loader;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A child JVM, on a chosen Java and with chosen mounts. What is loaded stays so for a process. */
public final class Jvm {
  private static final String NATIVE_ACCESS = "--enable-native-access=ALL-UNNAMED";

  /** How a program ended, and what it printed. */
  public static final class Outcome {
    public final int status;
    public final String out;
    public final List<String> log;

    private Outcome(int status, String out, List<String> log) {
      this.status = status;
      this.out = out;
      this.log = log;
    }

    @Override
    public String toString() {
      return "status " + status + "\n" + out + String.join("\n", log);
    }
  }

  private final Path folder;
  private final List<String> options = new ArrayList<>();
  private final Map<String, String> environment = new HashMap<>(Map.of("LANGUAGE", "en"));
  private Path javaHome = Path.of(System.getProperty("java.home"));
  private List<String> wrapper = List.of();

  /** Its output goes to files in this folder. */
  public Jvm(Path folder) {
    this.folder = folder;
    if (Runtime.version().feature() >= 17) {
      options.add(NATIVE_ACCESS);
    }
  }

  /** Sets a system property. */
  public Jvm set(String key, String value) {
    options.add("-D" + key + "=" + value);
    return this;
  }

  /** Sets a variable of the environment. */
  public Jvm export(String name, String value) {
    environment.put(name, value);
    return this;
  }

  /** Gives the JVM an option. */
  public Jvm option(String option) {
    options.add(option);
    return this;
  }

  /** Leaves out the option that JDK 24 and later want before they load a library. */
  Jvm withoutNativeAccess() {
    options.remove(NATIVE_ACCESS);
    return this;
  }

  /** Uses the Java that JAVA25_HOME or the like names, else one that the system has installed. */
  Jvm onJava(int version) throws IOException {
    String variable = "JAVA" + version + "_HOME";
    javaHome =
        System.getenv(variable) != null ? Path.of(System.getenv(variable)) : installedJava(version);
    options.remove(NATIVE_ACCESS);
    return version >= 17 ? option(NATIVE_ACCESS) : this;
  }

  private static Path installedJava(int version) throws IOException {
    File[] installed = new File("/usr/lib/jvm").listFiles();
    for (File home : installed == null ? new File[0] : installed) {
      Path release = home.toPath().resolve("release");
      if (Files.exists(release)
          && Files.readString(release).contains("JAVA_VERSION=\"" + version)) {
        return home.toPath();
      }
    }
    return abort("No Java " + version + " under /usr/lib/jvm; set JAVA" + version + "_HOME to one");
  }

  /**
   * Shows the JVM, and no other process, a file system with these options over a folder. What the
   * program leaves in it is listed after the program's own output.
   */
  Jvm mounting(Path over, String mountOptions) throws InterruptedException {
    String steps = "mount -t tmpfs -o " + mountOptions + " tmpfs \"$0\" && \"$@\" && ls -A \"$0\"";
    wrapper = List.of("unshare", "--map-root-user", "--mount", "sh", "-c", steps, over.toString());
    List<String> trial = new ArrayList<>(wrapper);
    trial.add("true");
    try {
      assumeTrue(
          new ProcessBuilder(trial).start().waitFor() == 0,
          "this user cannot mount in a private namespace");
    } catch (IOException e) {
      abort("unshare is not installed");
    }
    return this;
  }

  /** Prepares a program. Each line of its log starts with the level. */
  ProcessBuilder builder(Class<?> program, String... arguments) {
    List<String> command = new ArrayList<>(wrapper);
    command.add(javaHome.resolve("bin/java").toString());
    command.addAll(List.of("-Xcheck:jni", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    command.add("-Djava.util.logging.SimpleFormatter.format=%4$s %5$s%n");
    command.add("-Duser.language=en");
    command.addAll(options);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), program.getName()));
    command.addAll(List.of(arguments));

    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().putAll(environment);
    // The JVM would say on standard error that it has seen them.
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA_(TOOL_)?OPTIONS"));
    return builder;
  }

  /** Runs a program to its end. */
  public Outcome run(Class<?> program, String... arguments) throws Exception {
    Path out = Files.createTempFile(folder, "out", "");
    Path err = Files.createTempFile(folder, "err", "");
    Process process =
        builder(program, arguments)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertThat(process.waitFor(2, MINUTES)).as("%s ends", program.getSimpleName()).isTrue();
    } finally {
      process.destroyForcibly();
    }
    return new Outcome(process.exitValue(), Files.readString(out), Files.readAllLines(err));
  }
}
