package io.pleat.internal.lz4;

import io.pleat.internal.buffer.ArrayPool;

/**
 * Working room for one reader or writer. Arrays of the usual sizes are shared among all streams, so
 * that an idle one holds none. A larger array stays with its stream, for the next block.
 */
final class Scratch {
  static final byte[] NONE = {};

  // Four of Spark's blocks, and two of Hadoop's, each with headers and at their largest.
  private static final int SMALL_LENGTH = 132 * 1024;
  private static final int LARGE_LENGTH = 516 * 1024;
  private static final ArrayPool SMALL = new ArrayPool(SMALL_LENGTH);
  private static final ArrayPool LARGE = new ArrayPool(LARGE_LENGTH);

  private byte[] own = NONE;

  /** Returns at least {@code length} bytes, with whatever their last user left in them. */
  byte[] take(int length) {
    if (length <= LARGE_LENGTH) {
      return (length <= SMALL_LENGTH ? SMALL : LARGE).lease();
    }
    byte[] kept = own;
    own = NONE;
    // The margin keeps blocks that grow by a few bytes from costing an array each.
    return kept.length >= length ? kept : new byte[length + length / 8];
  }

  /**
   * Takes back an array. Not to be called after a source or a sink has thrown: one that was
   * interrupted may still be using it.
   */
  void giveBack(byte[] array) {
    if (array.length == SMALL_LENGTH) {
      SMALL.release(array);
    } else if (array.length == LARGE_LENGTH) {
      LARGE.release(array);
    } else if (array.length > Math.max(LARGE_LENGTH, own.length)) {
      own = array;
    }
  }
}
