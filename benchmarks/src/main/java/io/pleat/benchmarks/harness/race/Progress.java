package io.pleat.benchmarks.harness.race;

import org.jspecify.annotations.Nullable;

/** Takes JMH's log of thousands of iterations, and shows a percentage in its place. */
final class Progress extends ForkOutput {
  private static final int STEPS = 10;

  private final int iterations;
  private int started;

  Progress(int iterations) {
    this.iterations = iterations;
  }

  @Override
  public void print(@Nullable String text) {
    if (text != null && (text.startsWith("Iteration") || text.startsWith("# Warmup Iteration"))) {
      int before = started * STEPS / iterations;
      started++;
      if (started * STEPS / iterations > before) {
        System.err.printf(started == iterations ? " %d%%%n" : " %d%%", 100 * started / iterations);
      }
    }
  }
}
