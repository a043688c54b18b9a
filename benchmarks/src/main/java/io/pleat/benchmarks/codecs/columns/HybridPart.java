package io.pleat.benchmarks.codecs.columns;

import io.pleat.benchmarks.harness.report.Figure;
import io.pleat.benchmarks.harness.report.Finding;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.harness.report.Target;
import io.pleat.columns.ColumnKernels;
import io.pleat.columns.Values;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridEncoder;
import org.openjdk.jmh.runner.RunnerException;

/** A page of runs from parquet-java's encoder, decoded to ints. */
final class HybridPart implements Part {
  private static final int ROWS = 20_000;
  private static final int LAPS = 100;
  private static final int MEAN_REPEATS = 12;

  @Override
  public String title() {
    return "decoding a page of 20,000 values in Parquet's hybrid encoding";
  }

  @Override
  public List<Finding> measure() throws IOException, RunnerException {
    List<Heat> heats = new ArrayList<>();
    for (boolean repeats : List.of(false, true)) {
      for (int width : List.of(1, 2, 4, 7, 10, 12, 16, 20, 27, 32)) {
        heats.add(
            new Heat(
                width + " bits, " + (repeats ? "in short runs" : "random"),
                ROWS,
                new Job("Pleat", LAPS, () -> pleat(encode(width, repeats), width)),
                new Job("parquet-java", LAPS, () -> stock(encode(width, repeats), width))));
      }
    }
    Heat.race(heats);
    List<Finding> findings = new ArrayList<>();
    List<Figure> ratios = new ArrayList<>();
    for (Heat heat : heats) {
      ratios.add(heat.speedOver(1));
      findings.add(new Finding(heat.name, "x parquet-java", heat.speedOver(1)));
      findings.add(new Finding(heat.name, "ns a row", heat.nanosPerRow(0)));
    }
    findings.add(new Finding("mean", "x parquet-java", Figure.meanOf(ratios), Target.atLeast(5)));
    return findings;
  }

  private static byte[] encode(int width, boolean repeats) throws IOException {
    Random random = new Random(width);
    ByteArrayOutputStream runs = new ByteArrayOutputStream();
    RunLengthBitPackingHybridEncoder encoder =
        new RunLengthBitPackingHybridEncoder(width, ROWS, ROWS, new HeapByteBufferAllocator());
    for (int row = 0, value = 0; row < ROWS; row++) {
      if (!repeats || random.nextInt(MEAN_REPEATS) == 0) {
        value = random.nextInt() >>> (Integer.SIZE - width);
      }
      encoder.writeInt(value);
    }
    encoder.toBytes().writeAllTo(runs);
    return runs.toByteArray();
  }

  private static Job.Work pleat(byte[] runs, int width) {
    ColumnKernels kernels = new ColumnKernels();
    int[] out = new int[ROWS];
    return () -> {
      kernels.hybridDecoder(ByteBuffer.wrap(runs), width).read(Values.of(out));
      return () -> Arrays.hashCode(out);
    };
  }

  private static Job.Work stock(byte[] runs, int width) {
    int[] out = new int[ROWS];
    return () -> {
      RunLengthBitPackingHybridDecoder decoder =
          new RunLengthBitPackingHybridDecoder(
              width, ByteBufferInputStream.wrap(ByteBuffer.wrap(runs)));
      for (int row = 0; row < out.length; row++) {
        out[row] = decoder.readInt();
      }
      return () -> Arrays.hashCode(out);
    };
  }
}
