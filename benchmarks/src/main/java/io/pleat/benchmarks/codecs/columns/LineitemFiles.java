package io.pleat.benchmarks.codecs.columns;

import io.pleat.benchmarks.data.TpchTables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;

/** TPC-H's lineitem at scale 1, as stock Spark writes it: one file for each codec. */
public final class LineitemFiles {
  static final int ROWS = 6_001_215;
  static final List<String> CODECS = List.of("uncompressed", "gzip", "snappy");

  private LineitemFiles() {}

  /** Takes the folder to fill. */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    try (SparkSession spark = startSpark()) {
      for (String codec : CODECS) {
        Path written = folder.resolve(codec);
        (codec.equals(CODECS.get(0))
                ? TpchTables.wholeLineitem(spark, 1, 1)
                : spark.read().parquet(file(folder, CODECS.get(0)).toString()))
            .coalesce(1)
            .write()
            .option("compression", codec)
            .parquet(written.toString());
        try (Stream<Path> parts = Files.list(written)) {
          Files.move(
              parts.filter(part -> part.toString().endsWith(".parquet")).findAny().orElseThrow(),
              file(folder, codec));
        }
      }
    }
  }

  static Path file(Path folder, String codec) {
    return folder.resolve(codec + ".parquet");
  }

  static SparkSession startSpark() {
    return SparkSession.builder()
        .master("local[1]")
        .config("spark.ui.enabled", false)
        .config("spark.sql.datetime.java8API.enabled", true)
        .getOrCreate();
  }
}
