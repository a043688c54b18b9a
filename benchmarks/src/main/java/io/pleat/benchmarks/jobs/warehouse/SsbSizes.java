package io.pleat.benchmarks.jobs.warehouse;

/** The Star Schema Benchmark's cardinalities at a scale factor. */
final class SsbSizes {
  private SsbSizes() {}

  /** An order has four lines on average. */
  static int orders(double scale) {
    return scaled(1_500_000, scale);
  }

  static int customers(double scale) {
    return scaled(30_000, scale);
  }

  static int suppliers(double scale) {
    return scaled(2_000, scale);
  }

  /** The specified factor, floor(1 + log2(scale)), would leave no parts below scale 1. */
  static int parts(double scale) {
    return scaled(200_000, scale < 1 ? scale : 1 + Math.getExponent(scale));
  }

  private static int scaled(int count, double factor) {
    return Math.toIntExact(Math.max(1, Math.round(count * factor)));
  }
}
