package io.pleat.benchmarks.codecs.shuffle;

import io.pleat.benchmarks.harness.Readings;
import io.pleat.benchmarks.harness.SparkJvm;
import io.pleat.benchmarks.harness.report.Figure;
import io.pleat.benchmarks.harness.report.Finding;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.harness.report.Target;
import io.pleat.testkit.JvmMemory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The longest that one block takes, and the native memory that a burst of tasks leaves behind. */
final class BurstPart implements Part {
  private final SparkJvm jvm;
  private final List<Path> files = new ArrayList<>();
  private final Target longestMillis;
  private final Target leftMib;

  BurstPart(SparkJvm jvm, Path burst, List<Path> timed, Target longestMillis, Target leftMib) {
    this.jvm = jvm;
    files.add(burst);
    files.addAll(timed);
    this.longestMillis = longestMillis;
    this.leftMib = leftMib;
  }

  @Override
  public String title() {
    return "the longest block of wide rows, and what 64 tasks at once leave outside the heap";
  }

  @Override
  public List<Finding> measure() throws IOException, InterruptedException {
    Readings readings =
        jvm.run(JvmMemory.JVM_OPTIONS, BurstProbe.class, files.toArray(new Path[0]));
    return List.of(
        new Finding(
            "pleat", "longest block, ms", figure(readings, BurstProbe.LONGEST, 1e6), longestMillis),
        new Finding("pleat", "MiB left", figure(readings, BurstProbe.LEFT, 1 << 20), leftMib));
  }

  private static Figure figure(Readings readings, String key, double unit) {
    return Figure.of(
        IntStream.rangeClosed(1, BurstProbe.PASSES)
            .mapToDouble(pass -> readings.get(key, pass) / unit)
            .toArray());
  }
}
