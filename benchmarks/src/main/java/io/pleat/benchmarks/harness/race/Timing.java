package io.pleat.benchmarks.harness.race;

import java.util.List;

/** The outcome of writing a workload once and reading it back. */
public final class Timing {
  final long compressedBytes;
  final long writeNanos;
  final long readNanos;

  /** For a {@link Contender} that keeps its own time. */
  public Timing(long compressedBytes, long writeNanos, long readNanos) {
    this.compressedBytes = compressedBytes;
    this.writeNanos = writeNanos;
    this.readNanos = readNanos;
  }

  long roundTripNanos() {
    return writeNanos + readNanos;
  }

  /** The shortest times, but the first size: a codec that learns must not gain by repetition. */
  static Timing bestOf(List<Timing> rounds) {
    return new Timing(
        rounds.get(0).compressedBytes,
        rounds.stream().mapToLong(round -> round.writeNanos).min().orElseThrow(),
        rounds.stream().mapToLong(round -> round.readNanos).min().orElseThrow());
  }

  /** The mean times, and the first size. */
  static Timing meanOf(List<Timing> rounds) {
    return new Timing(
        rounds.get(0).compressedBytes,
        rounds.stream().mapToLong(round -> round.writeNanos).sum() / rounds.size(),
        rounds.stream().mapToLong(round -> round.readNanos).sum() / rounds.size());
  }
}
