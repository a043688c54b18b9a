package io.pleat.benchmarks.codecs.columns;

/** The two ways to filter in plain Java. They are written out for each type, as the JIT needs. */
final class FilterLoops {
  private FilterLoops() {}

  static int branchless(byte[] values, long[] mask, byte[] out) {
    int kept = 0;
    for (int row = 0; row < values.length; row++) {
      out[kept] = values[row];
      kept += (int) (mask[row >>> 6] >>> row) & 1;
    }
    return kept;
  }

  static int bySetBits(byte[] values, long[] mask, byte[] out) {
    int kept = 0;
    for (int word = 0; word < mask.length; word++) {
      for (long bits = mask[word]; bits != 0; bits &= bits - 1) {
        out[kept++] = values[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
      }
    }
    return kept;
  }

  static int branchless(short[] values, long[] mask, short[] out) {
    int kept = 0;
    for (int row = 0; row < values.length; row++) {
      out[kept] = values[row];
      kept += (int) (mask[row >>> 6] >>> row) & 1;
    }
    return kept;
  }

  static int bySetBits(short[] values, long[] mask, short[] out) {
    int kept = 0;
    for (int word = 0; word < mask.length; word++) {
      for (long bits = mask[word]; bits != 0; bits &= bits - 1) {
        out[kept++] = values[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
      }
    }
    return kept;
  }

  static int branchless(int[] values, long[] mask, int[] out) {
    int kept = 0;
    for (int row = 0; row < values.length; row++) {
      out[kept] = values[row];
      kept += (int) (mask[row >>> 6] >>> row) & 1;
    }
    return kept;
  }

  static int bySetBits(int[] values, long[] mask, int[] out) {
    int kept = 0;
    for (int word = 0; word < mask.length; word++) {
      for (long bits = mask[word]; bits != 0; bits &= bits - 1) {
        out[kept++] = values[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
      }
    }
    return kept;
  }

  static int branchless(long[] values, long[] mask, long[] out) {
    int kept = 0;
    for (int row = 0; row < values.length; row++) {
      out[kept] = values[row];
      kept += (int) (mask[row >>> 6] >>> row) & 1;
    }
    return kept;
  }

  static int bySetBits(long[] values, long[] mask, long[] out) {
    int kept = 0;
    for (int word = 0; word < mask.length; word++) {
      for (long bits = mask[word]; bits != 0; bits &= bits - 1) {
        out[kept++] = values[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
      }
    }
    return kept;
  }
}
