package io.pleat.hosttests.hadoop;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.FileUtils;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Text, CSV and JSON through {@code .gz} in stock Spark, which gets the jar by {@code --jars}. */
@ParameterizedClass
@ValueSource(strings = {"spark3", "spark4"})
class SparkIT {
  private static final Path PROJECT = Path.of(System.getProperty("tests.root")).normalize();
  private static final List<String> LINES = Lines.of(Lines.MANY);
  private static final int MINUTES_UNTIL_HUNG = 10;

  private final Path folder;

  SparkIT(String spark) {
    folder = Path.of(spark);
  }

  @BeforeParameterizedClassInvocation
  static void runTheJobs(String spark) throws IOException, InterruptedException {
    File folder = new File(spark).getAbsoluteFile();
    FileUtils.deleteDirectory(folder);
    Files.createDirectory(folder.toPath());
    String classPath =
        PROJECT.resolve("host-tests/hadoop/checks/target/test-classes")
            + File.pathSeparator
            + PROJECT.resolve("host-tests/" + spark + "/target/jars/*");

    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptions().split(" ", -1)));
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classPath));
    command.addAll(List.of("org.apache.spark.deploy.SparkSubmit", "--master", "local[2]"));
    command.addAll(List.of("--jars", PROJECT.resolve("bundle/target/pleat.jar").toString()));
    for (String setting :
        List.of(
            "spark.hadoop.io.compression.codecs=io.pleat.hadoop.PleatGzipCodec",
            "spark.hadoop."
                + ForwardOnlyFileSystem.KEY
                + "="
                + ForwardOnlyFileSystem.class.getName(),
            "spark.plugins=io.pleat.spark.PleatPlugin",
            "spark.sql.extensions=" + SparkJobs.UsersExtension.class.getName(),
            "spark.sql.shuffle.partitions=1",
            "spark.sql.files.maxPartitionBytes=150k",
            "spark.ui.enabled=false")) {
      command.addAll(List.of("--conf", setting));
    }
    command.addAll(List.of("--class", SparkJobs.class.getName(), "spark-internal"));

    File log = new File(folder, "spark.log");
    ProcessBuilder submission = new ProcessBuilder(command).directory(folder);
    submission.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    Process process = submission.redirectErrorStream(true).redirectOutput(log).start();
    try {
      assertThat(process.waitFor(MINUTES_UNTIL_HUNG, MINUTES)).as("ended; see " + log).isTrue();
      assertThat(process.exitValue()).as("Spark's status; see " + log).isZero();
    } finally {
      process.destroyForcibly();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text",
        "csv",
        "json",
        "bgzf",
        "lineSep",
        "windows",
        "exact",
        "join",
        "write",
        "partition",
        "table",
        "rdd",
        "newRdd"
      })
  void severalTasksGiveStocksRows(String job) throws IOException {
    assertStocksRows(job);
    assertThat(tasks(job, "pleat")).isGreaterThanOrEqualTo(3).isGreaterThan(tasks(job, "stock"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ordinary",
        "otherPartition",
        "noSeek",
        "wholetext",
        "multiLine",
        "overlap",
        "comments",
        "utf16",
        "inferSchema",
        "cutOption",
        "cutSetting",
        "textFile"
      })
  void oneTaskReadsAFileThatCannotBeSplitSafely(String job) throws IOException {
    assertStocksRows(job);
    assertThat(tasks(job, "pleat")).isOne();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rand",
        "sample",
        "ids",
        "randAfterShuffle",
        "doubles",
        "first",
        "limit",
        "window",
        "cache",
        "checkpoint",
        "explainedCheckpoint",
        "sampledRdd"
      })
  void oneTaskReadsForAQueryThatDependsOnPartitions(String job) throws IOException {
    assertStocksRows(job);
    assertThat(tasks(job, "pleat")).isOne();
  }

  @Test
  void aHeaderAfterBlankLinesIsNoRow() throws IOException {
    assertStocksRows("blanks");
  }

  @Test
  void theUsersExtensionStaysListed() {
    assertThat(folder.resolve("spark.log")).content().contains("The user's extension is applied");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "bgzf"})
  void theJdkOpensWhatSparkWrote(String job) throws IOException {
    Path file = SparkJobs.onlyPart(folder.resolve(job));
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      assertThat(in.readAllBytes()).isEqualTo(Lines.bytes(LINES));
    }
  }

  @Test
  void aCutFileFailsTheJobAndSaysWhere() throws IOException {
    assertThat(folder.resolve("cut.pleat.error"))
        .content()
        .contains("cut short at byte " + Files.size(folder.resolve("cut.gz")));
  }

  /** In the same order too. */
  private void assertStocksRows(String job) throws IOException {
    List<String> stock = outcome(job, "stock");
    List<String> pleat = outcome(job, "pleat");
    assertThat(stock).hasSizeGreaterThan(1);
    assertThat(pleat).hasSameSizeAs(stock);
    assertIterableEquals(stock.subList(1, stock.size()), pleat.subList(1, pleat.size()));
  }

  private int tasks(String job, String side) throws IOException {
    return Integer.parseInt(outcome(job, side).get(0));
  }

  private List<String> outcome(String job, String side) throws IOException {
    assertThat(folder.resolve(job + "." + side + ".error").toAbsolutePath()).doesNotExist();
    return Files.readAllLines(folder.resolve(job + "." + side));
  }
}
