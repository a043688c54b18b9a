package io.pleat.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.internal.cli.Advice.Option;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** At 160 Mbit/s a gigabyte moves in 50 s, so each percent of size costs half a second. */
@Tag("plain-java")
final class AdviceTest {
  private static final long GIGABYTE = 1_000_000_000;

  private final Advice advice = new Advice();

  @Test
  void takesTheFasterCodecWhereItsBytesCostLessThanItSaves() {
    addGigabyte(Option.LEVEL_6, 20, 10);
    addGigabyte(Option.FAST, 26, 3);
    addGigabyte(Option.LZ4, 22, 1);
    addGigabyte(Option.ZSTD, 20, 4);

    assertThat(lines())
        .containsSubsequence(
            ".gz files and tables: level fast takes 16.0 s per GB, and level 6 takes 20.0 s.",
            "  For the fewest bytes, use pleat.deflate.level=6 instead: 20.0% of the raw size,"
                + " against 26.0%.",
            "    -D pleat.deflate.level=fast",
            "    --conf spark.hadoop.pleat.deflate.level=fast",
            "Intermediate data: lz4 takes 12.0 s per GB, and zstd takes 14.0 s.",
            "  For the fewest bytes, use pleat.compressor=zstd instead: 20.0% of the raw size,"
                + " against 22.0%.",
            "    -D pleat.compressor=lz4",
            "    --conf spark.pleat.compressor=lz4");
  }

  @Test
  void takesTheSmallerCodecWhereTheLinkPaysForItsTime() {
    addGigabyte(Option.LEVEL_6, 20, 10);
    addGigabyte(Option.FAST, 40, 3);
    addGigabyte(Option.LZ4, 50, 1);
    addGigabyte(Option.ZSTD, 24, 4);

    assertThat(lines())
        .containsSubsequence(
            "  It also writes the fewest bytes: 20.0% of the raw size, against 40.0%.",
            "    -D pleat.deflate.level=6",
            "    --conf spark.hadoop.pleat.deflate.level=6",
            "Intermediate data: zstd takes 16.0 s per GB, and lz4 takes 26.0 s.",
            "    -D pleat.compressor=zstd",
            "    --conf spark.pleat.compressor=zstd");
  }

  @Test
  void weighsFilesByTheirBytesAndGivesATieToTheDefaults() {
    for (Option option : Option.values()) {
      addGigabyte(option, 20, 0);
      advice.add(option, new Cost(3 * GIGABYTE, 3 * GIGABYTE, 0));
    }

    assertThat(lines())
        .contains(
            ".gz files and tables: level 6 takes 40.0 s per GB, and level fast takes 40.0 s.",
            "Intermediate data: lz4 takes 40.0 s per GB, and zstd takes 40.0 s.");
  }

  @Test
  void recommendsNothingForDataThatHardlyCompresses() {
    for (Option option : Option.values()) {
      addGigabyte(option, 91, 1);
    }

    assertThat(lines())
        .containsExactly(
            "No settings to recommend: this data hardly compresses, or is already compressed.");
  }

  @Test
  void leavesOutTheUseInWhichTheDataHardlyCompresses() {
    addGigabyte(Option.LEVEL_6, 93, 20);
    addGigabyte(Option.FAST, 95, 5);
    addGigabyte(Option.LZ4, 85, 1);
    addGigabyte(Option.ZSTD, 85, 2);

    assertThat(lines())
        .contains(
            ".gz files and tables: nothing, since the data hardly compresses that way.",
            "    -D pleat.compressor=lz4")
        .noneMatch(line -> line.contains("pleat.deflate.level"));
  }

  @Test
  void recommendsNothingOnTooLittleData() {
    String refusal = "No settings to recommend: that takes at least 64 KiB of uncompressed data.";
    assertThat(lines()).containsExactly(refusal);

    for (Option option : Option.values()) {
      advice.add(option, new Cost(65_535, 100, 1));
    }
    assertThat(lines()).containsExactly(refusal);
  }

  @Test
  void saysThatPlainJavaGainsNothing() {
    for (Option option : Option.values()) {
      addGigabyte(option, 20, 1);
    }

    assertThat(String.join("\n", advice.lines(/* plainJava= */ true)))
        .contains("in plain Java, Pleat gains neither size nor speed here")
        .doesNotContain("=");
  }

  private void addGigabyte(Option option, int percent, int codecSeconds) {
    advice.add(option, new Cost(GIGABYTE, GIGABYTE / 100 * percent, codecSeconds * 1_000_000_000L));
  }

  private List<String> lines() {
    return advice.lines(/* plainJava= */ false);
  }
}
