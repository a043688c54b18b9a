package io.pleat.benchmarks.codecs.columns;

import io.pleat.benchmarks.harness.report.Figure;
import io.pleat.benchmarks.harness.report.Finding;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.harness.report.Target;
import io.pleat.columns.ColumnKernels;
import io.pleat.columns.Mask;
import io.pleat.columns.ValueType;
import io.pleat.columns.Values;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.RunnerException;

/** Filters of each width by random masks. */
final class FilterPart implements Part {
  private static final int ROWS = 1 << 15;
  private static final int LAPS = 200;
  private static final List<ValueType> WIDTHS =
      List.of(ValueType.INT8, ValueType.INT16, ValueType.INT32, ValueType.INT64);
  private static final List<Integer> PERCENTS = List.of(10, 50, 90);

  private enum Way {
    PLEAT,
    BRANCHLESS,
    BY_SET_BITS
  }

  @Override
  public String title() {
    return "filtering 32,768 values by a random mask";
  }

  @Override
  public List<Finding> measure() throws IOException, RunnerException {
    List<Heat> heats = new ArrayList<>();
    for (int percent : PERCENTS) {
      for (ValueType type : WIDTHS) {
        heats.add(
            new Heat(
                type + ", " + percent + "% kept",
                ROWS,
                Arrays.stream(Way.values())
                    .map(way -> new Job(way.name(), LAPS, () -> work(way, type, percent)))
                    .toArray(Job[]::new)));
      }
    }
    Heat.race(heats);
    List<Finding> findings = new ArrayList<>();
    for (int p = 0; p < PERCENTS.size(); p++) {
      List<Heat> widths = heats.subList(p * WIDTHS.size(), (p + 1) * WIDTHS.size());
      for (Heat heat : widths) {
        findings.add(new Finding(heat.name, "x branchless", heat.speedOver(1)));
        findings.add(new Finding(heat.name, "x set bits", heat.speedOver(2)));
        findings.add(new Finding(heat.name, "ns a row", heat.nanosPerRow(0)));
      }
      String mean = "mean, " + PERCENTS.get(p) + "% kept";
      findings.add(new Finding(mean, "x branchless", meanOver(widths, 1), Target.atLeast(3)));
      findings.add(new Finding(mean, "x set bits", meanOver(widths, 2), Target.atLeast(1)));
    }
    return findings;
  }

  private static Figure meanOver(List<Heat> heats, int job) {
    return Figure.meanOf(
        heats.stream().map(heat -> heat.speedOver(job)).collect(Collectors.toList()));
  }

  private static Job.Work work(Way way, ValueType type, int percent) {
    Random random = new Random(percent);
    long[] mask = new long[ROWS / Long.SIZE];
    for (int row = 0; row < ROWS; row++) {
      mask[row / Long.SIZE] |= random.nextInt(100) < percent ? 1L << row : 0;
    }
    byte[] noise = new byte[ROWS * type.width()];
    random.nextBytes(noise);
    ByteBuffer bytes = ByteBuffer.wrap(noise);
    ColumnKernels kernels = new ColumnKernels();
    switch (type) {
      case INT8:
        byte[] octets = new byte[ROWS];
        byte[] keptBytes = new byte[ROWS];
        bytes.get(octets);
        return digesting(
            way == Way.PLEAT
                ? () -> kernels.filter(Values.of(octets), Mask.of(mask, ROWS), Values.of(keptBytes))
                : way == Way.BRANCHLESS
                    ? () -> FilterLoops.branchless(octets, mask, keptBytes)
                    : () -> FilterLoops.bySetBits(octets, mask, keptBytes),
            kept -> Arrays.hashCode(Arrays.copyOf(keptBytes, kept)));
      case INT16:
        short[] shorts = new short[ROWS];
        short[] keptShorts = new short[ROWS];
        bytes.asShortBuffer().get(shorts);
        return digesting(
            way == Way.PLEAT
                ? () ->
                    kernels.filter(Values.of(shorts), Mask.of(mask, ROWS), Values.of(keptShorts))
                : way == Way.BRANCHLESS
                    ? () -> FilterLoops.branchless(shorts, mask, keptShorts)
                    : () -> FilterLoops.bySetBits(shorts, mask, keptShorts),
            kept -> Arrays.hashCode(Arrays.copyOf(keptShorts, kept)));
      case INT32:
        int[] ints = new int[ROWS];
        int[] keptInts = new int[ROWS];
        bytes.asIntBuffer().get(ints);
        return digesting(
            way == Way.PLEAT
                ? () -> kernels.filter(Values.of(ints), Mask.of(mask, ROWS), Values.of(keptInts))
                : way == Way.BRANCHLESS
                    ? () -> FilterLoops.branchless(ints, mask, keptInts)
                    : () -> FilterLoops.bySetBits(ints, mask, keptInts),
            kept -> Arrays.hashCode(Arrays.copyOf(keptInts, kept)));
      default:
        long[] longs = new long[ROWS];
        long[] keptLongs = new long[ROWS];
        bytes.asLongBuffer().get(longs);
        return digesting(
            way == Way.PLEAT
                ? () -> kernels.filter(Values.of(longs), Mask.of(mask, ROWS), Values.of(keptLongs))
                : way == Way.BRANCHLESS
                    ? () -> FilterLoops.branchless(longs, mask, keptLongs)
                    : () -> FilterLoops.bySetBits(longs, mask, keptLongs),
            kept -> Arrays.hashCode(Arrays.copyOf(keptLongs, kept)));
    }
  }

  private static Job.Work digesting(IntSupplier filter, IntUnaryOperator digestOfKept) {
    return () -> {
      int kept = filter.getAsInt();
      return () -> digestOfKept.applyAsInt(kept);
    };
  }
}
