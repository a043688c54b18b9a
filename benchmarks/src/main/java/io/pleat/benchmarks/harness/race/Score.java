package io.pleat.benchmarks.harness.race;

import io.pleat.benchmarks.harness.report.Figure;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** How a turn did in each pass. Speeds are in MB of raw bytes a second, over all its threads. */
public final class Score {
  private static final double MEGABYTES_A_SECOND = 1e3;

  private final long rawBytes;
  private final List<Timing> passes;

  Score(Turn turn, List<Timing> passes) {
    this.rawBytes = turn.threads * turn.workload.size();
    this.passes = List.copyOf(passes);
  }

  /** The compressed bytes of the workload. */
  public Figure size() {
    return figure(pass -> (double) pass.compressedBytes);
  }

  /** The speed of compressing. */
  public Figure write() {
    return figure(pass -> speed(pass.writeNanos));
  }

  /** The speed of decompressing. */
  public Figure read() {
    return figure(pass -> speed(pass.readNanos));
  }

  /** The speed of doing both. */
  public Figure roundTrip() {
    return figure(pass -> speed(pass.roundTripNanos()));
  }

  private double speed(long nanos) {
    return MEGABYTES_A_SECOND * (double) rawBytes / (double) nanos;
  }

  private Figure figure(ToDoubleFunction<Timing> sample) {
    return Figure.of(passes.stream().mapToDouble(sample).toArray());
  }
}
