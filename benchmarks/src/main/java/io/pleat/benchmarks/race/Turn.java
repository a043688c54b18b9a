package io.pleat.benchmarks.race;

import java.io.Serializable;

/** One codec on one workload. Each of its threads does the whole workload, all at once. */
public final class Turn implements Serializable {
  private static final long serialVersionUID = 1;

  final StreamCodec codec;
  final Workload workload;
  final int threads;

  /** A turn on {@code threads} threads. */
  public Turn(StreamCodec codec, Workload workload, int threads) {
    this.codec = codec;
    this.workload = workload;
    this.threads = threads;
  }
}
