package io.pleat.benchmarks.jobs;

import java.util.Locale;
import java.util.Map;

/** What a job compresses with: its files, its tables and the data between its tasks. */
public enum Codec {
  SNAPPY("org.apache.hadoop.io.compress.SnappyCodec", "snappy", "SNAPPY", "SNAPPY"),
  LZ4("org.apache.hadoop.io.compress.Lz4Codec", "lz4", "LZ4_RAW", "LZ4"),
  ZSTD(ZstdCodec.NAME, "zstd", "ZSTD", "ZSTD"),
  /** Spark cannot shuffle with gzip, so there it keeps its default. */
  GZIP("org.apache.hadoop.io.compress.GzipCodec", "lz4", "GZIP", "ZLIB"),
  /** The README's settings, with any accelerator left out. */
  PLEAT(Map.of("pleat.engine", "software", "pleat.deflate.level", "fast")),
  QAT(onDevice("qat")),
  IAA(onDevice("iaa"));

  private final String files;
  private final String shuffle;
  private final String parquet;
  private final String orc;

  @SuppressWarnings("ImmutableEnumChecker") // From Map.of.
  private final Map<String, String> pleatSettings;

  Codec(String files, String shuffle, String parquet, String orc) {
    this(files, shuffle, parquet, orc, Map.of());
  }

  Codec(Map<String, String> pleatSettings) {
    this(
        "io.pleat.hadoop.PleatGzipCodec",
        "io.pleat.spark.PleatCodec",
        "GZIP",
        "ZLIB",
        pleatSettings);
  }

  Codec(
      String files, String shuffle, String parquet, String orc, Map<String, String> pleatSettings) {
    this.files = files;
    this.shuffle = shuffle;
    this.parquet = parquet;
    this.orc = orc;
    this.pleatSettings = pleatSettings;
  }

  private static Map<String, String> onDevice(String engine) {
    return Map.of(
        "pleat.engine", engine, "pleat.deflate.level", "fast", "pleat.compressor", "deflate");
  }

  /** Whether it is Pleat, on any engine. */
  public boolean isPleat() {
    return !pleatSettings.isEmpty();
  }

  /** The {@code pleat.*} settings. */
  public Map<String, String> pleatSettings() {
    return pleatSettings;
  }

  /** The class of Hadoop's codec for a job's input and output. */
  public String files() {
    return files;
  }

  /** The class of Hadoop's codec for map output. */
  public String mapOutput() {
    return isPleat() ? "io.pleat.hadoop.PleatCodec" : files;
  }

  /** The value of {@code spark.io.compression.codec}. */
  public String shuffle() {
    return shuffle;
  }

  /** Parquet's name for it. */
  public String parquet() {
    return parquet;
  }

  /** ORC's name for it. */
  public String orc() {
    return orc;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
