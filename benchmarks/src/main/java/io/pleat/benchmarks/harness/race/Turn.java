package io.pleat.benchmarks.harness.race;

import java.io.Serializable;

/** One contender on one workload. Each of its threads does the whole workload, all at once. */
public final class Turn implements Serializable {
  private static final long serialVersionUID = 1;

  final Contender contender;
  final Workload workload;
  final int threads;

  /** A turn on {@code threads} threads. */
  public Turn(Contender contender, Workload workload, int threads) {
    this.contender = contender;
    this.workload = workload;
    this.threads = threads;
  }
}
