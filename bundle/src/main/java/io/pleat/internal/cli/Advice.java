package io.pleat.internal.cli;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Turns what {@code bench} measured into the settings to use. */
final class Advice {
  /** A value of a setting, which {@code bench} measures whatever the user has set. */
  enum Option {
    LEVEL_6("pleat.deflate.level", "6", "level 6"),
    FAST("pleat.deflate.level", "fast", "level fast"),
    LZ4("pleat.compressor", "lz4", "lz4"),
    ZSTD("pleat.compressor", "zstd", "zstd");

    final String key;
    final String value;
    private final String label;

    Option(String key, String value, String label) {
      this.key = key;
      this.value = value;
      this.label = label;
    }

    private String setting() {
      return key + "=" + value;
    }
  }

  /** About one core's share of 10 Gbit/s in a machine of 64. */
  private static final int LINK_MEGABITS = 160;

  /** With less, the streams' headers and set-up would decide. */
  private static final int LEAST_BYTES = 64 << 10;

  private static final int MOST_USEFUL_PERCENT = 90;

  private final Map<Option, Cost> totals = new EnumMap<>(Option.class);

  /** Counts one file's cost under one option. Every option must get the same files. */
  void add(Option option, Cost cost) {
    totals.merge(option, cost, Cost::plus);
  }

  List<String> lines(boolean plainJava) {
    if (plainJava) {
      return List.of(
          "No settings to recommend: in plain Java, Pleat gains neither size nor speed here.",
          "'java -jar pleat.jar doctor' says whether the native library can load.");
    }
    long rawBytes = total(Option.LEVEL_6).rawBytes();
    if (rawBytes < LEAST_BYTES) {
      return List.of(
          String.format(
              Locale.ROOT,
              "No settings to recommend: that takes at least %d KiB of uncompressed data.",
              LEAST_BYTES >> 10));
    }
    if (!eitherShrinks(Option.LEVEL_6, Option.FAST) && !eitherShrinks(Option.LZ4, Option.ZSTD)) {
      return List.of(
          "No settings to recommend: this data hardly compresses, or is already compressed.");
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "Settings for these %d bytes, by the least time to compress them,",
            rawBytes));
    lines.add(
        String.format(
            Locale.ROOT, "move them at %d Mbit/s per core and decompress them:", LINK_MEGABITS));
    lines.addAll(choose(".gz files and tables", Option.LEVEL_6, Option.FAST, Advice::forFiles));
    lines.addAll(choose("Intermediate data", Option.LZ4, Option.ZSTD, Advice::forIntermediateData));
    return lines;
  }

  /** A tie goes to {@code usual}, which is Pleat's default. */
  private List<String> choose(
      String use, Option usual, Option other, Function<String, List<String>> spellings) {
    if (!eitherShrinks(usual, other)) {
      return List.of("", use + ": nothing, since the data hardly compresses that way.");
    }
    Option best = seconds(other) < seconds(usual) ? other : usual;
    Option rest = best == usual ? other : usual;
    List<String> lines = new ArrayList<>();
    lines.add("");
    lines.add(
        String.format(
            Locale.ROOT,
            "%s: %s takes %.1f s per GB, and %s takes %.1f s.",
            use,
            best.label,
            seconds(best),
            rest.label,
            seconds(rest)));
    lines.add(
        percent(rest) < percent(best)
            ? String.format(
                Locale.ROOT,
                "  For the fewest bytes, use %s instead: %.1f%% of the raw size, against %.1f%%.",
                rest.setting(),
                percent(rest),
                percent(best))
            : String.format(
                Locale.ROOT,
                "  It also writes the fewest bytes: %.1f%% of the raw size, against %.1f%%.",
                percent(best),
                percent(rest)));
    lines.addAll(spellings.apply(best.setting()));
    return lines;
  }

  // In Spark, only the prefix spark.hadoop. reaches both the .gz codec and the tables.
  private static List<String> forFiles(String level) {
    return List.of(
        "  Hadoop (for tables, also put pleat.tables=true in core-site.xml):",
        "    -D io.compression.codecs=io.pleat.hadoop.PleatGzipCodec \\",
        "    -D mapreduce.output.fileoutputformat.compress=true \\",
        "    -D mapreduce.output.fileoutputformat.compress.codec=io.pleat.hadoop.PleatGzipCodec \\",
        "    -D " + level,
        "  Spark (to write .gz, also set the option compression=io.pleat.hadoop.PleatGzipCodec):",
        "    --conf spark.hadoop.io.compression.codecs=io.pleat.hadoop.PleatGzipCodec \\",
        "    --conf spark.plugins=io.pleat.spark.PleatPlugin \\",
        "    --conf spark.sql.parquet.compression.codec=gzip \\",
        "    --conf spark.sql.orc.compression.codec=zlib \\",
        "    --conf spark.hadoop." + level);
  }

  private static List<String> forIntermediateData(String compressor) {
    return List.of(
        "  Hadoop:",
        "    -D mapreduce.map.output.compress=true \\",
        "    -D mapreduce.map.output.compress.codec=io.pleat.hadoop.PleatCodec \\",
        "    -D " + compressor,
        "  Spark:",
        "    --conf spark.io.compression.codec=io.pleat.spark.PleatCodec \\",
        "    --conf spark." + compressor);
  }

  private boolean eitherShrinks(Option one, Option other) {
    return Math.min(percent(one), percent(other)) <= MOST_USEFUL_PERCENT;
  }

  private double seconds(Option option) {
    return total(option).secondsPerGigabyte(LINK_MEGABITS);
  }

  private double percent(Option option) {
    return total(option).percentOfRaw();
  }

  private Cost total(Option option) {
    return totals.getOrDefault(option, Cost.NONE);
  }
}
