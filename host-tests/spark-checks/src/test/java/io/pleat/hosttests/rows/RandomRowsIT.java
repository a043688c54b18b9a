package io.pleat.hosttests.rows;

import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.hosttests.Frames;
import io.pleat.spark.PleatCodec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.spark.SparkConf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Rows of random schemas come back exactly. Seeds count up from {@code -Dpleat.test.seed}, and
 * {@code -Dpleat.test.tables} says how many there are.
 */
final class RandomRowsIT {
  private static final long FIRST_SEED = Long.getLong("pleat.test.seed", 0);
  private static final int TABLES =
      Integer.getInteger("pleat.test.tables", Boolean.getBoolean("pleat.test.all") ? 1000 : 100);

  private static final List<String> COMPRESSORS = List.of("lz4", "zstd");

  /** Ceilings: one that this CPU lacks gives the best level that it has. */
  private static final List<String> CPU_LEVELS = List.of("baseline", "avx2", "avx512");

  private static final int[] STREAM_SIZES = {300, 5000, 60_000, 400_000};
  private static final int[] LONGEST_WRITES = {9, 200, 8192, 1 << 20};

  @ParameterizedTest
  @EnumSource
  void rowsComeBackExactlyWhetherSoundOrBlemished(Layout layout) throws IOException {
    int tablesInRowBlocks = 0;
    for (long seed = FIRST_SEED; seed < FIRST_SEED + TABLES; seed++) {
      Random random = new Random(Values.scramble(seed) ^ layout.name().hashCode());
      Table table = new Table(random, Table.anyWidth(random));
      String name = "seed " + seed + ", " + table;

      byte[] small = layout.write(table, 1 + random.nextInt(pick(STREAM_SIZES, random)), random);
      byte[] large = layout.write(table, 100_000 + random.nextInt(200_000), random);
      boolean reached = false;
      for (String compressor : COMPRESSORS) {
        roundTrip(small, compressor, random, name);
        reached |=
            roundTrip(large, compressor, random, name).methods().contains(Frames.Method.ROWS);
      }
      tablesInRowBlocks += reached ? 1 : 0;

      for (Blemish blemish : Blemish.values()) {
        byte[] bytes = random.nextBoolean() ? small : large;
        for (int times = 1 + random.nextInt(4); times > 0; times--) {
          bytes = blemish.apply(bytes, random);
        }
        roundTrip(bytes, COMPRESSORS.get(random.nextInt(2)), random, name + ", " + blemish);
      }
    }
    // The rest are tables that the general compressor does better, such as constant ones.
    assertThat(tablesInRowBlocks).as("tables with row blocks").isGreaterThan(TABLES / 2);
  }

  /** Writes at one CPU level, cut anywhere, and reads at every level. */
  private static Frames roundTrip(byte[] raw, String compressor, Random random, String name)
      throws IOException {
    String writeLevel = CPU_LEVELS.get(random.nextInt(CPU_LEVELS.size()));
    byte[] packed = compress(codec(compressor, writeLevel), raw, random);
    for (String readLevel : CPU_LEVELS) {
      String trip = String.format("%s; %s, %s to %s", name, compressor, writeLevel, readLevel);
      try (InputStream in =
          codec("lz4", readLevel).compressedInputStream(new ByteArrayInputStream(packed))) {
        assertThat(Arrays.mismatch(in.readAllBytes(), raw))
            .as("first wrong byte of %s", trip)
            .isEqualTo(-1);
      } catch (IOException e) {
        throw new AssertionError(trip, e);
      }
    }
    return Frames.parse(packed);
  }

  private static byte[] compress(PleatCodec codec, byte[] raw, Random random) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    int longestWrite = pick(LONGEST_WRITES, random);
    try (OutputStream out = codec.compressedOutputStream(packed)) {
      for (int at = 0; at < raw.length; ) {
        int length = Math.min(random.nextInt(longestWrite), raw.length - at);
        out.write(raw, at, length);
        at += length;
        if (random.nextInt(100) == 0) {
          out.flush();
        }
      }
    }
    return packed.toByteArray();
  }

  private static PleatCodec codec(String compressor, String cpu) {
    return new PleatCodec(
        new SparkConf(false).set("spark.pleat.compressor", compressor).set("spark.pleat.cpu", cpu));
  }

  private static int pick(int[] choices, Random random) {
    return choices[random.nextInt(choices.length)];
  }
}
