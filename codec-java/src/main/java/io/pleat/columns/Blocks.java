package io.pleat.columns;

import io.pleat.internal.buffer.Status;

/** Cuts long columns into calls of a kernel, which bounds the size of its copies. */
final class Blocks {
  /** Part of the documented order of floating-point addition. */
  static final int ROWS = 1 << 18;

  /** One call. */
  interface Call {
    /** Takes what the calls before it returned in all, and returns a count or a status. */
    long run(int from, int rows, int soFar);
  }

  private Blocks() {}

  /** Returns the sum of the calls' results, or the first status. */
  static int run(int rows, Call call) {
    int total = 0;
    for (int from = 0; from < rows; ) {
      int count = Math.min(ROWS, rows - from);
      long result = call.run(from, count, total);
      if (result == Status.MALFORMED || result == Status.NO_ROOM) {
        return (int) result;
      } else if (result < 0) {
        throw new IllegalStateException("A column " + Status.describe(result));
      }
      total += (int) result;
      from += count;
    }
    return total;
  }
}
