package io.pleat.benchmarks.codecs.columns;

import io.pleat.benchmarks.harness.report.Finding;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.harness.report.Target;
import io.pleat.columns.ColumnKernels;
import io.pleat.columns.Sum;
import io.pleat.columns.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.runner.RunnerException;

/** Averages of doubles by an 8-bit key. The values are whole, so any order of addition agrees. */
final class KeyPart implements Part {
  private static final int ROWS = 1 << 17;
  private static final int LAPS = 40;
  private static final int KEYS = 256;

  @Override
  public String title() {
    return "averaging 131,072 doubles by an 8-bit key";
  }

  @Override
  public List<Finding> measure() throws IOException, RunnerException {
    List<Heat> heats =
        List.of(heat("uniform keys", 0), heat("70% share a key", 70), heat("90% share a key", 90));
    Heat.race(heats);
    List<Finding> findings = new ArrayList<>();
    for (Heat heat : heats) {
      findings.add(
          new Finding(
              heat.name,
              "x one table",
              heat.speedOver(1),
              Target.atLeast(findings.isEmpty() ? 0.9 : 3)));
      findings.add(new Finding(heat.name, "ns a row", heat.nanosPerRow(0)));
    }
    return findings;
  }

  private static Heat heat(String name, int percentShared) {
    return new Heat(
        name,
        ROWS,
        new Job("Pleat", LAPS, () -> pleat(keys(percentShared), values())),
        new Job("one table", LAPS, () -> oneTable(keys(percentShared), values())));
  }

  private static byte[] keys(int percentShared) {
    Random random = new Random(percentShared);
    byte[] keys = new byte[ROWS];
    for (int row = 0; row < ROWS; row++) {
      keys[row] = (byte) (random.nextInt(100) < percentShared ? 7 : random.nextInt(KEYS));
    }
    return keys;
  }

  private static double[] values() {
    return new Random(1).ints(ROWS, 0, 100_000).asDoubleStream().toArray();
  }

  private static Job.Work pleat(byte[] keys, double[] values) {
    ColumnKernels kernels = new ColumnKernels();
    return () -> {
      List<Sum> sums = kernels.sumByKey(Values.of(keys), Values.of(values), null);
      double[] averages = sums.stream().mapToDouble(Sum::average).toArray();
      return () -> Arrays.hashCode(averages);
    };
  }

  private static Job.Work oneTable(byte[] keys, double[] values) {
    return () -> {
      double[] totals = new double[KEYS];
      long[] counts = new long[KEYS];
      for (int row = 0; row < keys.length; row++) {
        totals[keys[row] & 0xFF] += values[row];
        counts[keys[row] & 0xFF]++;
      }
      Arrays.setAll(totals, key -> totals[key] / counts[key]);
      return () -> Arrays.hashCode(totals);
    };
  }
}
