package io.pleat.hosttests.hive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.pleat.testkit.Checkout;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One session of embedded Hive with the jar on its class path, on local MapReduce and Tez. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@NeedsHive
final class SessionIT {
  private static final String GZIP_CODEC = "io.pleat.hadoop.PleatGzipCodec";
  private static final String DIGEST = Rows.digestOf(Rows.ALL);

  /** Less than a tenth of a gzip table. */
  private static final int BLOCK_SIZE = 64 << 10;

  private static Installation installation;
  private static Hive hive;

  @BeforeAll
  static void start() throws IOException {
    installation = new Installation("session");
    installation.configure(
        "core-site",
        Map.of(
            "pleat.tables",
            "true",
            // Of what Pleat's own format can hold, the counters know deflate.
            "pleat.compressor",
            "deflate",
            "io.compression.codecs",
            GZIP_CODEC,
            "fs.local.block.size",
            String.valueOf(BLOCK_SIZE)));
    installation.configure("hive-site", Map.of(), "local");
    hive = new Hive(installation, installation.shell(Checkout.PLEAT_JAR));
    Rows.createSource(hive, installation);
  }

  @BeforeEach
  void reset() throws IOException {
    hive.run("RESET");
    // Tez's session outlives a RESET, and keeps the last value that it was given.
    hive.set("tez.runtime.compress=false");
  }

  @AfterAll
  static void stop() {
    hive.close();
  }

  @ParameterizedTest
  @CsvSource({
    "mr, PARQUET_GZIP",
    "mr, ORC_LZ4",
    "tez, PARQUET_LZ4",
    "tez, ORC_ZLIB",
    "mr, PARQUET_SNAPPY",
    "tez, PARQUET_ZSTD",
    "tez, ORC_SNAPPY"
  })
  void pleatWritesAndReadsATable(String engine, Storage storage) throws IOException {
    String table = storage + "_" + engine;
    hive.set("hive.execution.engine=" + engine);
    long size = fill(storage, table, "source");

    assertThat(hive.run(Rows.digestQuery(table))).containsExactly(DIGEST);
    assertThat(hive.lastWork().read(storage.format)).isGreaterThan(size * 9 / 10);
  }

  @Test
  void pleatReadsTheZstdThatOrcWritesItself() throws IOException {
    hive.set("hive.execution.engine=tez");
    Storage.ORC_ZSTD.fill(hive, "orc_zstd", "source");

    assertThat(hive.run(Rows.digestQuery("orc_zstd"))).containsExactly(DIGEST);
    assertThat(hive.lastWork().read("zstd")).isGreaterThan(installation.size("orc_zstd") * 9 / 10);
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "mr, PARQUET_GZIP, 'zlib.compress.level'='BEST_SPEED', 'zlib.compress.level'='SIX'",
        "tez, PARQUET_GZIP, 'zlib.compress.level'='BEST_SPEED', 'zlib.compress.level'='SIX'",
        "mr, ORC_ZLIB, 'orc.compression.strategy'='SPEED', 'orc.compression.strategy'='COMPRESSION'"
      })
  void aTableSetsItsLevelWhateverThatOfItsSource(
      String engine, Storage storage, String fast, String small) throws IOException {
    hive.set("hive.execution.engine=" + engine);
    String name = storage + "_" + engine;
    long fastSize = fill(storage, name + "_fast", "source", fast);
    long smallSize = fill(storage, name + "_small", name + "_fast", small);
    // On random words the higher level is not the smaller, in libdeflate itself too.
    assertThat(smallSize)
        .isEqualTo(fill(storage, name + "_direct", "source", small))
        .isNotEqualTo(fastSize);
  }

  /** Pleat logs the path of a library that it is asked for, if it is missing or comes too late. */
  @ParameterizedTest
  @ValueSource(strings = {"mr", "tez"})
  void sqlCannotNameTheNativeLibrary(String engine) throws IOException {
    String table = "library_" + engine;
    hive.set(
        "hive.execution.engine=" + engine,
        "hive.exec.compress.output=true",
        "mapreduce.output.fileoutputformat.compress.codec=" + GZIP_CODEC,
        "system:pleat.library=/named-by-sql/system");
    String property = " TBLPROPERTIES ('pleat.library'='/named-by-sql/table')";
    hive.run("CREATE TABLE " + table + " " + Rows.COLUMNS + Rows.TEXT + property);
    hive.run("INSERT INTO " + table + " SELECT * FROM source");
    assertThat(hive.lastWork().written("deflate")).isPositive();
    hive.set("hive.exec.compress.output=false", "pleat.library=/named-by-sql/set");
    assertThat(hive.run(Rows.digestQuery(table))).containsExactly(DIGEST);
    assertThat(hive.lastWork().read("deflate")).isPositive();

    assertThat(installation.log(HiveShell.class))
        .content()
        .contains("ignores pleat.library from SET", "a change to the system property pleat.library")
        .doesNotContainPattern("Pleat .*/named-by-sql/");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mr", "tez"})
  void aTextTableIsOrdinaryGzipAndKeepsEveryRowUnderSmallSplits(String engine) throws IOException {
    String table = "text_" + engine;
    hive.set(
        "hive.execution.engine=" + engine,
        "hive.exec.compress.output=true",
        "mapreduce.output.fileoutputformat.compress.codec=" + GZIP_CODEC);
    hive.run("CREATE TABLE " + table + " " + Rows.COLUMNS + Rows.TEXT);
    hive.run("INSERT INTO " + table + " SELECT * FROM source ORDER BY id");
    assertThat(hive.lastWork().written("deflate"))
        .isCloseTo(installation.size(table), withinPercentage(5));
    assertThat(installation.files(table)).hasSize(1);
    assertThat(Rows.gunzip(installation.files(table).get(0))).isEqualTo(Rows.ALL);

    hive.set("hive.exec.compress.output=false");
    hive.set(splitsOfAtMost(installation.size(table) / 3));
    hive.run(
        "ALTER TABLE "
            + table
            + " SET FILEFORMAT INPUTFORMAT 'io.pleat.hadoop.mapred.PleatTextInputFormat'"
            + " OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat'"
            + " SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'");
    // MapReduce's default, CombineHiveInputFormat, makes its own splits and cuts no gzip.
    if (engine.equals("mr")) {
      assertThat(tasksThatReadEveryRow(table)).isOne();
      hive.set("hive.input.format=org.apache.hadoop.hive.ql.io.HiveInputFormat");
    }
    assertThat(tasksThatReadEveryRow(table)).isGreaterThan(1);
    assertThat(Rows.digestOf(hive.run("SELECT * FROM " + table))).isEqualTo(DIGEST);

    hive.run(
        "ALTER TABLE "
            + table
            + " SET TBLPROPERTIES ('skip.header.line.count'='2', 'skip.footer.line.count'='3')");
    List<String> body = Rows.ALL.subList(2, Rows.ALL.size() - 3);
    assertThat(hive.run(Rows.digestQuery(table))).containsExactly(Rows.digestOf(body));
    assertThat(hive.lastWork().read("deflate")).isPositive();
    // This needs no job, and Hive drops the lines from each of its splits.
    assertThat(Rows.digestOf(hive.run("SELECT * FROM " + table))).isEqualTo(Rows.digestOf(body));
    hive.run(
        "ALTER TABLE "
            + table
            + " UNSET TBLPROPERTIES ('skip.header.line.count', 'skip.footer.line.count')");
    hive.run("ALTER TABLE " + table + " SET FILEFORMAT TEXTFILE");
  }

  @ParameterizedTest
  @CsvSource({
    "mr, mapreduce.map.output.compress, mapreduce.map.output.compress.codec",
    "tez, tez.runtime.compress, tez.runtime.compress.codec"
  })
  void intermediateDataGoesThroughPleat(String engine, String switchKey, String codecKey)
      throws IOException {
    hive.set(
        "hive.execution.engine=" + engine,
        switchKey + "=true",
        codecKey + "=io.pleat.hadoop.PleatCodec",
        "hive.exec.compress.intermediate=true",
        "hive.intermediate.compression.type=BLOCK",
        "hive.intermediate.compression.codec=io.pleat.hadoop.PleatCodec");
    assertThat(hive.run(Rows.digestQuery("(SELECT DISTINCT id, note FROM source) shuffled")))
        .containsExactly(DIGEST);
    long tenthOfTheRows = installation.size("source") / 10;
    assertThat(hive.lastWork().written("deflate")).isGreaterThan(tenthOfTheRows);
    assertThat(hive.lastWork().read("deflate")).isGreaterThan(tenthOfTheRows);
  }

  /** On MapReduce, since Tez's shuffle takes the compressor only from the site files. */
  @Test
  void theDefaultCompressorKeepsEveryRow() throws IOException {
    hive.set(
        "hive.execution.engine=mr",
        "pleat.compressor=auto",
        "mapreduce.map.output.compress=true",
        "mapreduce.map.output.compress.codec=io.pleat.hadoop.PleatCodec");
    assertThat(hive.run(Rows.digestQuery("(SELECT DISTINCT id, note FROM source) shuffled")))
        .containsExactly(DIGEST);
    assertThat(hive.lastWork().written("deflate")).isZero();
  }

  @ParameterizedTest
  @CsvSource({"mr, SEQUENCEFILE", "tez, RCFILE"})
  @EnabledIfSystemProperty(named = "tests.all", matches = "true", disabledReason = "rare formats")
  void hivesOlderFormatsTakeTheOutputCodec(String engine, String format) throws IOException {
    hive.set(
        "hive.execution.engine=" + engine,
        "hive.exec.compress.output=true",
        "mapreduce.output.fileoutputformat.compress.type=BLOCK",
        "mapreduce.output.fileoutputformat.compress.codec=" + GZIP_CODEC);
    hive.run("CREATE TABLE older STORED AS " + format + " AS SELECT * FROM source");
    try {
      assertThat(hive.lastWork().written("deflate"))
          .isCloseTo(installation.size("older"), withinPercentage(5));
      assertThat(hive.run(Rows.digestQuery("older"))).containsExactly(DIGEST);
    } finally {
      // Its files name the codec's class, so stock Hive could not read it.
      hive.run("DROP TABLE older");
    }
  }

  @Test
  @Order(Integer.MAX_VALUE)
  @EnabledIfSystemProperty(
      named = "tests.all",
      matches = "true",
      disabledReason = "starts Hive again")
  void stockHiveReadsEveryTable() throws IOException {
    hive.close();
    installation.configure("core-site", Map.of());
    hive = new Hive(installation, installation.shell());
    List<String> tables = hive.run("SHOW TABLES");
    assertThat(tables).hasSizeGreaterThan(1);
    for (String table : tables) {
      assertThat(Rows.digestOf(hive.run("SELECT * FROM " + table))).as(table).isEqualTo(DIGEST);
    }
  }

  /** Fills a table, checks that its bytes are Pleat's work, and returns how many there are. */
  private static long fill(Storage storage, String table, String from, String... properties)
      throws IOException {
    storage.fill(hive, table, from, properties);
    long size = installation.size(table);
    assertThat(hive.lastWork().written(storage.format)).isCloseTo(size, withinPercentage(10));
    return size;
  }

  /** Each task starts the random numbers afresh, so the first of them comes once in each. */
  private static int tasksThatReadEveryRow(String table) throws IOException {
    String firsts = "sum(if(rand(7) = " + new Random(7).nextDouble() + "D, 1, 0))";
    String row =
        hive.run(Rows.digestQuery(table).replace(" FROM ", ", " + firsts + " FROM ")).get(0);
    assertThat(row).startsWith(DIGEST + "\t");
    return Integer.parseInt(row.substring(DIGEST.length() + 1));
  }

  private static String[] splitsOfAtMost(long bytes) {
    return new String[] {
      "mapreduce.input.fileinputformat.split.maxsize=" + bytes,
      "tez.grouping.min-size=1",
      "tez.grouping.max-size=" + bytes
    };
  }
}
