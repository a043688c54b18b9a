package io.pleat.benchmarks.codecs.deflate;

import io.pleat.benchmarks.codecs.Inputs;
import io.pleat.benchmarks.harness.report.Figure;
import io.pleat.benchmarks.harness.report.Finding;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.harness.report.Target;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** Each file's size as gzip, against that from zlib at the same level. */
final class SizesPart implements Part {
  private final double mostAtDefault;
  private final double mostAtFast;
  private final double shareOfRaw;

  /** A file may exceed zlib's by a factor, or by this share of its raw size if that is more. */
  SizesPart(double mostAtDefault, double mostAtFast, double shareOfRaw) {
    this.mostAtDefault = mostAtDefault;
    this.mostAtFast = mostAtFast;
    this.shareOfRaw = shareOfRaw;
  }

  @Override
  public String title() {
    return "the size of each file as one gzip stream";
  }

  @Override
  public List<Finding> measure() throws IOException {
    List<Finding> findings = new ArrayList<>();
    for (Map.Entry<String, List<Path>> set : Inputs.corpusAndColumns().entrySet()) {
      for (Path file : set.getValue()) {
        byte[] raw = Files.readAllBytes(file);
        String row = set.getKey() + "/" + file.getFileName();
        findings.add(compare(row, raw, PleatGzip.DEFAULT, 6, mostAtDefault));
        findings.add(compare(row, raw, PleatGzip.FAST, 1, mostAtFast));
      }
    }
    return findings;
  }

  private Finding compare(String row, byte[] raw, PleatGzip pleat, int level, double most)
      throws IOException {
    ByteArrayOutputStream ours = new ByteArrayOutputStream();
    ByteArrayOutputStream theirs = new ByteArrayOutputStream();
    try (OutputStream byPleat = pleat.writer(ours);
        OutputStream byZlib = new GzipAtLevel(theirs, level)) {
      byPleat.write(raw);
      byZlib.write(raw);
    }
    return new Finding(
        row,
        pleat + " / zlib " + level,
        Figure.of((double) ours.size() / theirs.size()),
        Target.atMost(
            Math.max(
                most, Math.floor(1000 + 1000 * shareOfRaw * raw.length / theirs.size()) / 1000)));
  }

  private static final class GzipAtLevel extends GZIPOutputStream {
    GzipAtLevel(OutputStream sink, int level) throws IOException {
      super(sink);
      def.setLevel(level);
    }
  }
}
