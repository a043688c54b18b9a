package io.pleat.benchmarks.codecs.hadoop;

import io.pleat.benchmarks.codecs.Inputs;
import io.pleat.benchmarks.harness.Folders;
import io.pleat.benchmarks.harness.report.Figure;
import io.pleat.benchmarks.harness.report.Finding;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.harness.report.Target;
import io.pleat.testkit.Command;
import io.pleat.testkit.Java;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The peak memory of a JVM with many open writers, against that with Hadoop's own. */
final class WritersPart implements Part {
  private static final String HEAP = "-Xmx512m";

  private final Target overStock;

  WritersPart(Target overStock) {
    this.overStock = overStock;
  }

  @Override
  public String title() {
    return OpenWriters.COUNT + " open writers of " + OpenWriters.KIB_EACH + " KiB, with " + HEAP;
  }

  @Override
  public List<Finding> measure() throws IOException, InterruptedException {
    byte[] bytes = new byte[OpenWriters.KIB_EACH << 10];
    new Random(1).nextBytes(bytes);
    Path noise = Files.write(Folders.scratch().resolve("noise"), bytes);
    Path log = Inputs.generated().resolve("corpus/server.log");
    // zlib takes the same memory for any data.
    double stock = peakMebibytes(HadoopCodec.GZIP, log);
    List<Finding> findings = new ArrayList<>();
    findings.add(new Finding(HadoopCodec.GZIP.toString(), "MiB", Figure.of(stock)));
    for (HadoopCodec codec : List.of(HadoopCodec.PLEAT, HadoopCodec.PLEAT_BGZF)) {
      for (Path file : List.of(log, noise)) {
        double peak = peakMebibytes(codec, file);
        String row = codec + ", " + file.getFileName();
        findings.add(new Finding(row, "MiB", Figure.of(peak)));
        findings.add(new Finding(row, "memory / gzip", Figure.of(peak / stock), overStock));
      }
    }
    return findings;
  }

  private static double peakMebibytes(HadoopCodec codec, Path file)
      throws IOException, InterruptedException {
    Command writers =
        Java.command(HEAP, "-cp", Java.CLASS_PATH, OpenWriters.class, codec.name(), file);
    String kibibytes = writers.showingErrors().succeed().output();
    return Long.parseLong(kibibytes.strip()) / 1024.0;
  }
}
