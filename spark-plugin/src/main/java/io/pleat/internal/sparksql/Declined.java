package io.pleat.internal.sparksql;

import io.pleat.internal.metrics.ScanFallback;

/** Says that a file is for Spark's own reader. It never reaches the user. */
final class Declined extends Exception {
  private static final long serialVersionUID = 1;

  final ScanFallback reason;

  Declined(ScanFallback reason) {
    super(null, null, false, false);
    this.reason = reason;
  }
}
