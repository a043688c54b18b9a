package io.pleat.tabletests;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.fs.FileUtil;

/** Where the build has put things, and a way to run them. */
final class Project {
  static final Path ROOT = Path.of(System.getProperty("tests.root")).toAbsolutePath().normalize();
  static final Path PLEAT_JAR = ROOT.resolve("bundle/target/pleat.jar");
  static final Path SPARK_JOB = ROOT.resolve("host-tests/tables/spark-job/target");
  static final Path ICEBERG_JAR = SPARK_JOB.resolve("jars/iceberg-spark-runtime-3.5_2.12.jar");
  static final Path RESOURCES = ROOT.resolve("host-tests/tables/checks/src/test/resources");
  static final Path SHARED_FORMATS = ROOT.resolveSibling("shared/data/formats");
  static final Path SHARED_FAULTS = ROOT.resolveSibling("shared/data/faults");

  private static final int MINUTES_UNTIL_HUNG = 15;

  private Project() {}

  /** An empty folder that stays under target/runs for whoever debugs. */
  static Path newRunFolder(String name) throws IOException {
    Path folder = ROOT.resolve("host-tests/tables/checks/target/runs").resolve(name);
    FileUtil.fullyDelete(folder.toFile());
    return Files.createDirectories(folder);
  }

  /** Runs a command in a folder, asserts that it succeeds, and returns all that it printed. */
  static String run(Path folder, List<String> command) throws IOException, InterruptedException {
    Path output = Files.createTempFile(folder, "output-", ".txt");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().keySet().removeIf(name -> name.matches("(SPARK|HADOOP)_.*|CLASSPATH"));
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = builder.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    if (!process.waitFor(MINUTES_UNTIL_HUNG, MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().waitFor();
    }
    String printed = Files.readString(output);
    assertThat(process.exitValue())
        .as("the status of %s, which said %s", command, printed)
        .isZero();
    return printed;
  }
}
