package io.pleat.hosttests;

import static io.pleat.hosttests.Run.inputSetting;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.testkit.Spark;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the one setting turns on, and what it leaves alone. */
@ParameterizedClass
@EnumSource(Spark.class)
final class PluginIT {
  private static final String HADOOPS = "org.apache.hadoop.io.compress.";
  private static final List<String> THRESHOLDS =
      List.of("advisory", "smallest", "skewed", "accurate");

  private final Application spark;

  PluginIT(Spark version) {
    spark = Application.shared(version);
  }

  @Test
  void turnsEverythingOnForItsOwnApplicationOnly() throws IOException {
    Map<String, String> on =
        spark.runWithPlugin(Job.PLUGIN_SETTINGS, "spark.pleat.deflate.level=3").values();
    Map<String, String> later = spark.runStock(Job.PLUGIN_SETTINGS).values();

    assertThat(on)
        .containsEntry("codec", "io.pleat.spark.PleatCodec")
        .containsEntry("level", "3")
        .containsEntry("reads .gz", "io.pleat.hadoop.PleatGzipCodec")
        .containsEntry("writes gzip", "io.pleat.hadoop.PleatGzipCodec")
        .containsEntry("writes bzip2", HADOOPS + "BZip2Codec");
    assertThat(on.get("extensions")).contains("ShuffleExtension", "ScanExtension");
    for (String threshold : THRESHOLDS) {
      assertThat(4 * Long.parseLong(on.get(threshold))).hasToString(later.get(threshold));
    }
    assertThat(later.values()).noneMatch(value -> value.contains("pleat"));
  }

  @Test
  void withEveryPartOffChangesNothing() throws IOException {
    Outcome off =
        spark.runWithPlugin(
            Job.PLUGIN_SETTINGS,
            "spark.pleat.shuffle.enabled=false",
            "spark.pleat.files.enabled= False ",
            "spark.pleat.scan.enabled=FALSE");
    assertThat(off.rows()).isEqualTo(spark.runStock(Job.PLUGIN_SETTINGS).rows());
    assertThat(off.log()).doesNotContain("unknown setting", "io.pleat.summary");
  }

  @Test
  void keepsTheUsersThresholdsAndFileCodecs() throws IOException {
    Outcome outcome =
        spark.runWithPlugin(
            Job.PLUGIN_SETTINGS,
            "spark.sql.adaptive.shuffle.targetPostShuffleInputSize=7",
            "spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes=256m",
            "spark.pleat.deflate.level=3",
            "spark.hadoop.pleat.deflate.level=4",
            "spark.hadoop.io.compression.codecs= "
                + (HADOOPS + "DefaultCodec,\n" + PluginJobs.UsersGzip.class.getName()));
    assertThat(outcome.values())
        .containsEntry("advisory", "7")
        .containsEntry("skewed", Long.toString(256 << 20))
        .containsEntry("smallest", Long.toString(256 << 10))
        .containsEntry("level", "4")
        .containsEntry("reads .gz", PluginJobs.UsersGzip.class.getName())
        .containsEntry("reads .deflate", "io.pleat.hadoop.PleatDeflateCodec");
  }

  @ParameterizedTest
  @CsvSource({
    "spark.io.compression.codec=zstd, zstd, spark.io.compression.codec is zstd",
    "'spark.plugins=io.pleat.spark.PleatPlugin,io.pleat.hosttests.GlutenPlugin', lz4, Gluten",
    "spark.pleat.engine=java, lz4, plain Java"
  })
  void leavesTheIoCodecAloneAndSaysSoOnce(String setting, String codec, String reason)
      throws IOException {
    Outcome outcome = spark.runWithPlugin(Job.PLUGIN_SETTINGS, setting);
    assertThat(outcome.values())
        .containsEntry("codec", codec)
        .containsEntry("skewed", Long.toString(256 << 20));
    assertThat(outcome.log()).containsOnlyOnce("leaves the I/O codec alone, since " + reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "spark.shuffle.manager=io.pleat.hosttests.PluginJobs$UsersShuffle",
        "spark.shuffle.compress=false"
      })
  void aShuffleThatPleatDoesNotCompressKeepsSparksThresholdsAndDeserializer(String setting)
      throws IOException {
    Map<String, String> values = spark.runWithPlugin(Job.PLUGIN_SETTINGS, setting).values();
    assertThat(values).containsEntry("skewed", Long.toString(256 << 20));
    assertThat(values.get("extensions")).contains("ScanExtension").doesNotContain("Shuffle");
  }

  @Test
  void aRuleThatFailsIsCountedAndLeavesTheErrorToSpark() throws IOException {
    Map<String, String> plugin = spark.runWithPlugin(Job.PLUGIN_FAILING_RULE).values();
    assertThat(plugin)
        .containsEntry("thrown in Pleat", "false")
        .containsAllEntriesOf(spark.runStock(Job.PLUGIN_FAILING_RULE).values());
    assertThat(Long.parseLong(plugin.get("fallback.rule.failed"))).isPositive();
  }

  @ParameterizedTest
  @CsvSource({
    "spark.io.compression.codec=io.pleat.hadoop.PleatCodec, name io.pleat.spark.PleatCodec",
    "spark.io.compression.codec=Pleat, name io.pleat.spark.PleatCodec",
    "spark.hadoop.io.compression.codecs=io.pleat.spark.PleatCodec, io.pleat.hadoop.PleatGzipCodec",
    "spark.sql.parquet.compression.codec=pleat, a standard codec"
  })
  void aMistakeStopsTheApplicationAndNamesWhatIsRight(String setting, String remedy)
      throws IOException {
    String failure = spark.runWithPlugin(Job.PLUGIN_SETTINGS, setting).failure();
    assertThat(failure.lines().findFirst().orElseThrow())
        .contains(setting.substring(0, setting.indexOf('=')), remedy);
  }

  @Test
  void aPluginThatFailsToStartLeavesNothingBehind() throws IOException {
    // The last switch is read after the codecs have been installed.
    assertThat(spark.runWithPlugin(Job.PLUGIN_SETTINGS, "spark.pleat.scan.enabled=no").failure())
        .contains("spark.pleat.scan.enabled cannot be 'no'; the valid values are true, false");
    assertThat(spark.runStock(Job.PLUGIN_SETTINGS).values())
        .containsEntry("writes gzip", HADOOPS + "GzipCodec");
  }

  @Test
  void thePluginAmongTheExtensionsSaysWhereItBelongs() throws IOException {
    Outcome outcome =
        spark.runStock(Job.PLUGIN_SETTINGS, "spark.sql.extensions=io.pleat.spark.PleatPlugin");
    assertThat(outcome.log()).contains("list it in spark.plugins");
  }

  @Test
  void gzipSplitsAndNothingStoredNamesPleat(@TempDir Path folder) throws IOException {
    Files.writeString(Files.createDirectory(folder.resolve("lines")).resolve("first"), "first");
    Outcome written =
        spark.runWithPlugin(
            Job.STORED_WRITE, inputSetting(folder), "spark.checkpoint.compress=true");
    assertThat(String.join("\n", written.rows())).contains("gzip").doesNotContain("pleat");
    String tasks = spark.runWithPlugin(Job.STORED_SPLITS, inputSetting(folder)).rows().get(0);
    assertThat(Integer.parseInt(tasks)).isGreaterThan(1);

    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).collect(toList())) {
        byte[] bytes = Files.readAllBytes(file);
        assertThat(new String(bytes, ISO_8859_1).contains("io.pleat")).as("%s", file).isFalse();
        assertThat(Frames.startsWithMagic(bytes)).as("%s", file).isFalse();
        if (file.toString().endsWith(".gz")) {
          try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            assertThat(in.readAllBytes().length).isLessThan(3 << 20);
          }
        }
      }
    }
    assertThat(folder.resolve("parquet-").toFile().list())
        .as("a table keeps its codec")
        .anyMatch(name -> name.endsWith(".snappy.parquet"));
  }

  @Test
  @EnabledIfSystemProperty(
      named = "tests.all",
      matches = "true",
      disabledReason = "Shuffles 2 GB; scripts/test --all runs it")
  void aSkewedJoinThatSplitsUnderLz4StillSplits() throws IOException {
    Outcome lz4 = spark.runStock(Job.PLUGIN_SKEWED_JOIN, "spark.sql.shuffle.partitions=20");
    Outcome codecAlone = spark.run(Job.PLUGIN_SKEWED_JOIN, "spark.sql.shuffle.partitions=20");
    Outcome plugin = spark.runWithPlugin(Job.PLUGIN_SKEWED_JOIN, "spark.sql.shuffle.partitions=20");
    for (Outcome outcome : List.of(lz4, codecAlone, plugin)) {
      for (Path large : outcome.files(".*shuffle_.*")) {
        Files.delete(large);
      }
    }
    String split = "SortMergeJoin(skew=true)";
    assertThat(lz4.rows()).anyMatch(line -> line.contains(split));
    assertThat(plugin.rows()).anyMatch(line -> line.contains(split));
    assertThat(codecAlone.rows())
        .as("at Spark's own thresholds")
        .isNotEmpty()
        .noneMatch(line -> line.contains(split) || line.contains("Broadcast"));
  }
}
