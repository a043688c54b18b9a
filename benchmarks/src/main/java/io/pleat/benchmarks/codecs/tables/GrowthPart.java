package io.pleat.benchmarks.codecs.tables;

import io.pleat.benchmarks.harness.Readings;
import io.pleat.benchmarks.harness.SparkJvm;
import io.pleat.benchmarks.harness.report.Figure;
import io.pleat.benchmarks.harness.report.Finding;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.harness.report.Target;
import io.pleat.testkit.JvmMemory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** How the JVM grows over a million pages that are never closed. */
final class GrowthPart implements Part {
  private static final double MEBIBYTE = 1 << 20;

  private final SparkJvm jvm;
  private final Target growth;

  GrowthPart(SparkJvm jvm, Target growth) {
    this.jvm = jvm;
    this.growth = growth;
  }

  @Override
  public String title() {
    return "the JVM after a million pages that are never closed, and after the first 50,000";
  }

  @Override
  public List<Finding> measure() throws IOException, InterruptedException {
    Readings readings = jvm.run(JvmMemory.JVM_OPTIONS, PageProbe.class);
    List<Finding> findings = new ArrayList<>();
    for (String format : List.of(PageProbe.PARQUET, PageProbe.ORC)) {
      for (String area : List.of(PageProbe.HEAP, PageProbe.NATIVE)) {
        Figure first = Figure.of((double) readings.get(format, area, PageProbe.FEW) / MEBIBYTE);
        Figure last = Figure.of((double) readings.get(format, area, PageProbe.MANY) / MEBIBYTE);
        findings.add(new Finding(format, area + " MiB", last));
        findings.add(new Finding(format, area + ", last / first", last.over(first), growth));
      }
    }
    return findings;
  }
}
