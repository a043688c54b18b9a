package io.pleat.internal.gzip;

/**
 * How many bytes a member may spend on split points. Each costs a marker and the history: 2 KB in
 * text, but up to 32 KB where a large value repeats. They may make a file a little larger than
 * zlib's, and no more.
 */
final class SplitBudget {
  /** The share of the deflated size that is safe to spend, since the parsers keep up with zlib. */
  private static final double USUAL_SHARE = 0.025;

  private static final double MOST_OF_ZLIB = 1.04;

  /** So small a share of the raw size does not matter, however well the data compresses. */
  private static final double SHARE_OF_RAW = 0.0013;

  private double share = USUAL_SHARE;
  private double credit;
  private long deflated;
  private boolean hasCompared;

  /** Pleat gains nothing on zlib in the first block of a piece, where every value is new. */
  void earn(int rawSize, int size, boolean startsPiece) {
    credit += Math.max((startsPiece ? USUAL_SHARE : share) * size, SHARE_OF_RAW * rawSize);
    deflated += startsPiece ? 0 : size;
  }

  /** Spends what Pleat gains on zlib too, as measured on the same bytes. */
  void compare(int size, int sizeByZlib) {
    double measured = Math.max(USUAL_SHARE, MOST_OF_ZLIB * sizeByZlib / size - 1);
    credit = Math.max(credit, measured * deflated);
    share = measured;
    hasCompared = true;
  }

  boolean hasCompared() {
    return hasCompared;
  }

  boolean covers(int cost) {
    return cost <= credit;
  }

  void spend(int cost) {
    credit -= cost;
    deflated = 0;
  }
}
