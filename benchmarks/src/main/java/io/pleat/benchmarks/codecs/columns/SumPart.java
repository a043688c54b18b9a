package io.pleat.benchmarks.codecs.columns;

import io.pleat.benchmarks.harness.report.Figure;
import io.pleat.benchmarks.harness.report.Finding;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.harness.report.Target;
import io.pleat.columns.ColumnKernels;
import io.pleat.columns.Mask;
import io.pleat.columns.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import org.openjdk.jmh.runner.RunnerException;

/** Nullable sums of 512 MiB, beside two ways to merely read as much. */
final class SumPart implements Part {
  private static final int ROWS = 1 << 26;
  private static final int HALF = ROWS / 2;

  /** Made once, in the JVM of the race. Each array's halves are equal. */
  private static final class Data {
    static final long[] LONGS = new long[ROWS];
    static final double[] DOUBLES = new double[ROWS];
    static final long[] VALIDITY = new long[ROWS / Long.SIZE];

    static {
      Arrays.setAll(LONGS, row -> row % HALF % 1000);
      Arrays.setAll(DOUBLES, row -> (double) LONGS[row]);
      Random random = new Random(1);
      Arrays.setAll(VALIDITY, word -> random.longs(3).reduce(0, (a, b) -> a | b));
    }

    private Data() {}
  }

  @Override
  public String title() {
    return "summing 512 MiB, of which an eighth is null";
  }

  @Override
  public List<Finding> measure() throws IOException, RunnerException {
    List<Heat> heats =
        List.of(
            heat("INT64", () -> sum(Values.of(Data.LONGS))),
            heat("FLOAT64", () -> sum(Values.of(Data.DOUBLES))));
    Heat.race(heats);
    List<Finding> findings = new ArrayList<>();
    for (Heat heat : heats) {
      findings.add(
          new Finding(
              heat.name, "of the read bandwidth", heat.speedOverBest(), Target.atLeast(0.85)));
      findings.add(new Finding(heat.name, "GB/s", Figure.of(Long.BYTES).over(heat.nanosPerRow(0))));
    }
    return findings;
  }

  private static Heat heat(String name, Job.Maker pleat) {
    return new Heat(
        name,
        ROWS,
        new Job("Pleat", 1, pleat),
        new Job("a loop", 1, () -> SumPart::readInALoop),
        new Job("Arrays.mismatch", 1, () -> SumPart::readBothHalves));
  }

  // Each job's digest is 1 if its own result is right.
  private static Job.Work sum(Values values) {
    ColumnKernels kernels = new ColumnKernels();
    long expected = nullableSum();
    return () -> {
      double sum = kernels.sum(values, Mask.of(Data.VALIDITY, ROWS)).asDouble();
      return () -> sum == (double) expected ? 1 : 0;
    };
  }

  private static long nullableSum() {
    long sum = 0;
    for (int row = 0; row < ROWS; row++) {
      sum += (Data.VALIDITY[row >>> 6] >>> row & 1) * Data.LONGS[row];
    }
    return sum;
  }

  private static LongSupplier readInALoop() {
    long bits = 0;
    for (long value : Data.LONGS) {
      bits ^= value;
    }
    boolean halvesCancel = bits == 0;
    return () -> halvesCancel ? 1 : 0;
  }

  private static LongSupplier readBothHalves() {
    boolean areEqual = Arrays.mismatch(Data.LONGS, 0, HALF, Data.LONGS, HALF, ROWS) < 0;
    return () -> areEqual ? 1 : 0;
  }
}
