package io.pleat.hosttests.hive;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.pleat.testkit.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hive on YARN. Each task is a JVM of its own, which has the jar from the auxiliary path alone. */
@EnabledIfSystemProperty(named = "tests.all", matches = "true", disabledReason = "starts a cluster")
@NeedsHive
final class ClusterIT {
  private static final Duration TIME_TO_EXIT = Duration.ofMinutes(2);
  private static final String DEFLATE = "deflate";

  private static Installation installation;
  private static Hive hive;

  @BeforeAll
  static void start() throws IOException {
    installation = new Installation("cluster");
    // Of what Pleat's own format can hold, the counters know deflate.
    installation.configure(
        "core-site", Map.of("pleat.tables", "true", "pleat.compressor", "deflate"));
    installation.configure(
        "hive-site",
        Map.of("hive.aux.jars.path", Checkout.PLEAT_JAR.toUri().toString()),
        "cluster");
    hive = new Hive(installation, installation.shellOnYarn());
    Rows.createSource(hive, installation);
  }

  @BeforeEach
  void reset() throws IOException {
    hive.run("RESET");
  }

  @AfterAll
  static void stop() {
    hive.close();
  }

  /** Each job reads the table that the one before it wrote, because a job is slow to start. */
  @ParameterizedTest
  @CsvSource({
    "tez, tez.runtime.compress, tez.runtime.compress.codec",
    "mr, mapreduce.map.output.compress, mapreduce.map.output.compress.codec"
  })
  void tasksReadShuffleAndWriteWithPleat(String engine, String switchKey, String codecKey)
      throws IOException, InterruptedException {
    hive.set("hive.execution.engine=" + engine);
    String parquet = "parquet_" + engine;
    Storage.PARQUET_GZIP.fill(hive, parquet, "source");
    assertCloseTo(collectWorkOfTasks().written(DEFLATE), installation.size(parquet));

    String orc = "orc_" + engine;
    Storage.ORC_ZLIB.fill(hive, orc, parquet);
    Work copy = collectWorkOfTasks();
    assertCloseTo(copy.read(DEFLATE), installation.size(parquet));
    assertCloseTo(copy.written(DEFLATE), installation.size(orc));

    hive.set(
        switchKey + "=true",
        codecKey + "=io.pleat.hadoop.PleatCodec",
        "hive.exec.compress.output=true",
        "mapreduce.output.fileoutputformat.compress.codec=io.pleat.hadoop.PleatGzipCodec");
    String text = "text_" + engine;
    hive.run("CREATE TABLE " + text + " " + Rows.COLUMNS + Rows.TEXT);
    hive.run("INSERT INTO " + text + " SELECT * FROM " + orc + " ORDER BY id");
    assertThat(Rows.gunzip(installation.files(text).get(0))).isEqualTo(Rows.ALL);
    Work sort = collectWorkOfTasks();
    long shuffled = sort.written(DEFLATE) - installation.size(text);
    assertThat(shuffled).isGreaterThan(installation.size("source") / 10);
    assertCloseTo(sort.read(DEFLATE), installation.size(orc) + shuffled);
  }

  private static void assertCloseTo(long counted, long size) {
    assertThat(counted).isCloseTo(size, withinPercentage(10));
  }

  /** Waits for the tasks to exit, and takes away the counters that {@link CounterProbe} saved. */
  private static Work collectWorkOfTasks() throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(TIME_TO_EXIT);
    while (probeFiles().stream().anyMatch(CounterProbe::isPending)) {
      assertThat(Instant.now()).as("the time by which tasks must have exited").isBefore(deadline);
      Thread.sleep(100);
    }
    List<String> counters = new ArrayList<>();
    for (Path file : probeFiles()) {
      counters.addAll(Files.readAllLines(file));
      Files.delete(file);
    }
    return Work.parse(counters);
  }

  private static List<Path> probeFiles() throws IOException {
    try (Stream<Path> files = Files.list(installation.resolve("counters"))) {
      return files.collect(toList());
    }
  }
}
