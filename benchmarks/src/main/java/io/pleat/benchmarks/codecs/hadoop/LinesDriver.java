package io.pleat.benchmarks.codecs.hadoop;

import io.pleat.benchmarks.harness.Folders;
import io.pleat.benchmarks.harness.Readings;
import java.util.List;
import org.apache.spark.sql.SparkSession;

/** The Spark application that counts lines with each codec in turn, and prints {@link Readings}. */
public final class LinesDriver {
  static final String LINES = "lines";
  static final String NANOS = "nanos";

  private static final List<HadoopCodec> CODECS = List.of(HadoopCodec.GZIP, HadoopCodec.PLEAT);
  private static final int WARM_UP_PASSES = 5;

  private LinesDriver() {}

  /** Takes a file to warm up on, and the file to time. */
  public static void main(String[] args) {
    int passes = Integer.parseInt(Folders.provided("passes"));
    try (SparkSession spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.plugins", "io.pleat.spark.PleatPlugin")
            .getOrCreate()) {
      for (int pass = -WARM_UP_PASSES; pass < passes; pass++) {
        for (int turn = 0; turn < CODECS.size(); turn++) {
          HadoopCodec codec = CODECS.get(Math.floorMod(pass + turn, CODECS.size()));
          long start = System.nanoTime();
          long lines =
              spark
                  .read()
                  .option("io.compression.codecs", codec.className())
                  .text(args[pass < 0 ? 0 : 1])
                  .count();
          Readings.print(System.nanoTime() - start, codec, pass, NANOS);
          Readings.print(lines, codec, pass, LINES);
        }
        System.err.print(".");
      }
      System.err.println();
    }
  }
}
