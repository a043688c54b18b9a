package io.pleat.hosttests;

import static io.pleat.hosttests.Damage.CUT_BETWEEN_BLOCKS;
import static io.pleat.hosttests.Outcome.SHUFFLE_FILES;
import static io.pleat.hosttests.Run.inputSetting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pleat.testkit.Spark;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.io.LZ4CompressionCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** PleatLz4Codec and Spark's own lz4 take turns over the same files. */
@ParameterizedClass
@EnumSource(Spark.class)
final class Lz4CodecIT {
  private static final String PLEAT_LZ4 = "io.pleat.spark.PleatLz4Codec";
  private static final String CODEC = "spark.io.compression.codec=";
  private static final String COMPRESS = "spark.checkpoint.compress=true";
  private static final String STATE_CODEC = "spark.sql.streaming.stateStore.compression.codec";
  private static final String ERROR = "java.io.IOException: LZ4Block ";
  private static final String SLOW = "slow: set tests.all";

  private final Application spark;

  Lz4CodecIT(Spark version) {
    spark = Application.shared(version);
  }

  @Test
  void spillsAreMergedWithoutRecompressingIntoAFileThatSparksLz4Reads() throws IOException {
    Outcome outcome =
        spark.runLikeStock(
            Job.SQL_REPARTITION,
            CODEC + PLEAT_LZ4,
            "spark.io.compression.lz4.blockSize=4k",
            "spark.shuffle.sort.bypassMergeThreshold=0",
            "spark.shuffle.spill.numElementsForceSpillThreshold=3000");

    assertThat(outcome.log())
        .contains("PleatLz4Codec is on, with blocks of 4096 bytes", "based fast merge");
    assertThat(outcome.files(SHUFFLE_FILES)).hasSize(2);
    for (Path file : outcome.files(SHUFFLE_FILES)) {
      try (InputStream in =
          new LZ4CompressionCodec(new SparkConf(false))
              .compressedInputStream(Files.newInputStream(file))) {
        assertThat(in.readAllBytes()).hasSizeGreaterThan((int) Files.size(file));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"lz4, " + PLEAT_LZ4, PLEAT_LZ4 + ", lz4"})
  void aCheckpointOfOneIsReadByTheOther(String writer, String reader) throws IOException {
    Outcome written = spark.run(Job.RDD_CHECKPOINT, CODEC + writer, COMPRESS);
    Path part = written.files("part-00000").get(0);
    assertThat(Lz4Blocks.startsWithMagic(Files.readAllBytes(part))).isTrue();

    Outcome read =
        spark.run(
            Job.RDD_EARLIER_CHECKPOINT, CODEC + reader, COMPRESS, inputSetting(part.getParent()));

    assertThat(read.rows()).isNotEmpty().isEqualTo(written.rows());
  }

  @Test
  void aCheckpointThatIsCutBetweenBlocksFailsTheJob() throws IOException {
    Outcome outcome =
        spark.run(Job.RDD_CHECKPOINT, CODEC + PLEAT_LZ4, COMPRESS, CUT_BETWEEN_BLOCKS.setting());

    assertThat(outcome.failure()).contains(ERROR + "stream is cut short");
  }

  @Test
  @EnabledIfSystemProperty(named = "tests.all", matches = "true", disabledReason = SLOW)
  void sparksOwnLz4LosesRowsOfSuchACheckpointWithoutAnError() throws IOException {
    Outcome whole = spark.run(Job.RDD_CHECKPOINT, CODEC + "lz4", COMPRESS);
    Outcome cut =
        spark.run(Job.RDD_CHECKPOINT, CODEC + "lz4", COMPRESS, CUT_BETWEEN_BLOCKS.setting());

    assertThat(cut.rows().size()).isLessThan(whole.rows().size());
  }

  @ParameterizedTest
  @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  @EnabledIfSystemProperty(named = "tests.all", matches = "true", disabledReason = SLOW)
  void aDamagedCheckpointOrCachedBlockFailsTheJobWithEitherSerializer(Damage damage)
      throws IOException {
    for (Job job : List.of(Job.RDD_CHECKPOINT, Job.RDD_CACHE_ON_DISK)) {
      for (String name : List.of("JavaSerializer", "KryoSerializer")) {
        Outcome outcome =
            spark.run(
                job,
                CODEC + PLEAT_LZ4,
                COMPRESS,
                "spark.rdd.compress=true",
                "spark.serializer=org.apache.spark.serializer." + name,
                damage.setting());

        assertThat(outcome.failure()).as("%s with %s", job, name).contains(ERROR);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  void aDamagedShuffleFileIsWrittenAgain(Damage damage) throws IOException {
    assumeTrue(damage == Damage.FLIPPED_BIT || Boolean.getBoolean("tests.all"), SLOW);
    Outcome outcome =
        spark.runLikeStock(Job.SQL_SHUFFLE_READ_TWICE, CODEC + PLEAT_LZ4, damage.setting());

    assertThat(outcome.log()).contains("Resubmitting", ERROR);
  }

  @ParameterizedTest
  @CsvSource({
    "SQL_JOIN, spark.sql.shuffle.partitions=200",
    "SQL_REPARTITION, spark.io.encryption.enabled=true",
    "SQL_JOIN, spark.sql.adaptive.coalescePartitions.enabled=false",
    "SQL_REPARTITION, spark.shuffle.checksum.enabled=false",
    "SQL_FEW_ROWS, spark.eventLog.enabled=true",
    "SQL_FEW_ROWS, spark.shuffle.sort.bypassMergeThreshold=0",
    "SQL_SORT, spark.shuffle.spill.numElementsForceSpillThreshold=2000",
    "RDD_REDUCE, spark.shuffle.spill.numElementsForceSpillThreshold=2000",
    "RDD_BROADCAST, spark.serializer=org.apache.spark.serializer.KryoSerializer",
    "RDD_CACHE_IN_MEMORY, spark.rdd.compress=true",
    "RDD_CACHE_ON_DISK, spark.rdd.compress=true"
  })
  @EnabledIfSystemProperty(named = "tests.all", matches = "true", disabledReason = SLOW)
  void everyOtherUseOfTheCodecGivesTheStockRows(Job job, String setting) throws IOException {
    spark.runLikeStock(job, CODEC + PLEAT_LZ4, setting);
  }

  /** A query keeps the codec that its checkpoint names, so only editing that makes it change. */
  @Test
  @EnabledIfSystemProperty(named = "tests.all", matches = "true", disabledReason = SLOW)
  void streamingStateOfOneIsReadByTheOther(@TempDir Path query) throws IOException {
    Files.createDirectory(query.resolve("lines"));
    assertThat(countMore(query, 0, PLEAT_LZ4)).containsExactly("batch 0=1", "fold=1");

    renameStateCodec(query, 0, PLEAT_LZ4, "lz4");
    assertThat(countMore(query, 1, PLEAT_LZ4)).contains("batch 0=1", "fold=2");

    renameStateCodec(query, 1, "lz4", PLEAT_LZ4);
    assertThat(countMore(query, 2, "lz4")).contains("batch 0=1", "batch 1=1", "fold=3");
    assertThat(Files.readString(offsets(query, 2))).contains(recorded(PLEAT_LZ4));
  }

  private List<String> countMore(Path query, int batch, String stateCodec) throws IOException {
    Files.write(query.resolve("lines/" + batch), List.of("fold", "batch " + batch));
    return spark.run(Job.STREAM_COUNT, STATE_CODEC + "=" + stateCodec, inputSetting(query)).rows();
  }

  private static void renameStateCodec(Path query, int batch, String from, String to)
      throws IOException {
    Path file = offsets(query, batch);
    String text = Files.readString(file);
    assertThat(text).contains(recorded(from));
    Files.writeString(file, text.replace(recorded(from), recorded(to)));
    Files.deleteIfExists(file.resolveSibling("." + batch + ".crc"));
  }

  private static Path offsets(Path query, int batch) {
    return query.resolve("counts/offsets/" + batch);
  }

  private static String recorded(String codec) {
    return '"' + STATE_CODEC + "\":\"" + codec + '"';
  }
}
