package io.pleat.benchmarks.codecs.hadoop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pleat.benchmarks.harness.Folders;
import io.pleat.benchmarks.harness.Readings;
import io.pleat.benchmarks.harness.SparkJvm;
import io.pleat.benchmarks.harness.report.Figure;
import io.pleat.benchmarks.harness.report.Finding;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.harness.report.Target;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** How fast Spark counts the lines of one {@code .gz} file, which holds a corpus over and over. */
final class LinesPart implements Part {
  /** Where the file has its gigabyte. */
  enum Gigabyte {
    OF_TEXT,
    ON_DISK
  }

  private static final long GIGABYTE = 1_000_000_000;
  private static final int WARM_UP_BYTES = 100_000_000;

  private final SparkJvm spark;
  private final String corpusName;
  private final Gigabyte gigabyte;
  private final int passes;
  private final Target target;

  private final Path warmUp = Folders.scratch().resolve("warm-up.gz");
  private final Path file;
  private final long textBytes;
  private final long lines;

  LinesPart(
      SparkJvm spark,
      String corpusName,
      List<Path> corpus,
      Gigabyte gigabyte,
      int passes,
      Target target)
      throws IOException {
    this.spark = spark;
    this.corpusName = corpusName;
    this.gigabyte = gigabyte;
    this.passes = passes;
    this.target = target;

    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    for (Path part : corpus) {
      Files.copy(part, joined);
      joined.write('\n');
    }
    byte[] text = joined.toByteArray();
    file = Folders.scratch().resolve(gigabyte + ".gz");
    write(warmUp, text, Gigabyte.OF_TEXT, WARM_UP_BYTES);
    long copies = write(file, text, gigabyte, GIGABYTE);
    textBytes = copies * text.length;
    lines = copies * joined.toString(ISO_8859_1).lines().count();
  }

  @Override
  public String title() {
    return "counting lines in Spark on two cores, in one .gz of 1 GB "
        + (gigabyte == Gigabyte.OF_TEXT ? "of text" : "on disk");
  }

  @Override
  public List<Finding> measure() throws IOException, InterruptedException {
    Readings readings =
        spark.submit("2g", List.of("-Dbench.passes=" + passes), LinesDriver.class, warmUp, file);
    Figure stock = speed(readings, HadoopCodec.GZIP);
    Figure pleat = speed(readings, HadoopCodec.PLEAT);
    String row = corpusName + " corpus";
    return List.of(
        new Finding(row, "text MB", Figure.of(textBytes / 1e6)),
        new Finding(row, "file MB", Figure.of(Files.size(file) / 1e6)),
        new Finding(row, "gzip MB/s", stock),
        new Finding(row, "pleat MB/s", pleat),
        new Finding(row, "pleat x gzip", pleat.over(stock), target));
  }

  private Figure speed(Readings readings, HadoopCodec codec) {
    double[] speeds = new double[passes];
    for (int pass = 0; pass < passes; pass++) {
      long counted = readings.get(codec, pass, LinesDriver.LINES);
      if (counted != lines) {
        throw new IllegalStateException(codec + " counted " + counted + " lines of " + lines);
      }
      speeds[pass] = textBytes * 1e3 / readings.get(codec, pass, LinesDriver.NANOS);
    }
    return Figure.of(speeds);
  }

  /** Returns how many copies of the text it took to reach the size. */
  private static long write(Path file, byte[] text, Gigabyte measured, long size)
      throws IOException {
    long copies = 0;
    try (OutputStream out = HadoopCodec.PLEAT.writer(Files.newOutputStream(file))) {
      while ((measured == Gigabyte.OF_TEXT ? copies * text.length : Files.size(file)) < size) {
        out.write(text);
        copies++;
      }
    }
    return copies;
  }
}
