package io.pleat.internal.kernels;

/** The kernels that mark rows by the keys of their values. */
public final class Comparisons {
  private static final long FLOAT_INFINITY = Float.floatToIntBits(Float.POSITIVE_INFINITY);
  private static final long DOUBLE_INFINITY = Double.doubleToLongBits(Double.POSITIVE_INFINITY);

  private Comparisons() {}

  /** Marks the keys from {@code low} up to {@code high}, which is not below it. */
  public static void range(ColumnView values, long low, long high, MaskView out) {
    long span = high - low;
    for (int first = 0; first < values.rows; first += Long.SIZE) {
      int count = Math.min(Long.SIZE, values.rows - first);
      long outside = 0;
      for (int i = 0; i < count; i++) {
        outside |= borrow(span, keyOf(values, first + i) - low) << i;
      }
      out.setWord(first, ~outside & MaskView.lowest(count));
    }
  }

  /** Marks the keys that are among the given ones, which are sorted. */
  public static void member(ColumnView values, long[] keys, MaskView out) {
    for (int first = 0; first < values.rows; first += Long.SIZE) {
      int count = Math.min(Long.SIZE, values.rows - first);
      long word = 0;
      for (int i = 0; i < count && keys.length > 0; i++) {
        word |= find(keys, keyOf(values, first + i)) << i;
      }
      out.setWord(first, word);
    }
  }

  /** 1 if a key is among some, else 0. The search takes the same steps for every key. */
  private static long find(long[] keys, long key) {
    int first = 0;
    for (int left = keys.length; left > 1; left -= left / 2) {
      long isBelow = borrow(key ^ Long.MIN_VALUE, keys[first + left / 2] ^ Long.MIN_VALUE);
      first += (left / 2) & ((int) isBelow - 1);
    }
    return borrow(keys[first] ^ key, 1);
  }

  /** 1 if {@code a} is below {@code b} as unsigned, else 0, with no branch to mispredict. */
  private static long borrow(long a, long b) {
    return ((~a & b) | ((~a | b) & (a - b))) >>> 63;
  }

  /** An integer is its own key. Both zeros have the key 0, and every NaN the type's highest. */
  private static long keyOf(ColumnView values, int row) {
    long bits = values.get(row);
    if (!values.isFloat) {
      return bits;
    }
    boolean isDouble = values.width == Double.BYTES;
    long highest = isDouble ? Long.MAX_VALUE : Integer.MAX_VALUE;
    long magnitude = bits & highest;
    if (magnitude > (isDouble ? DOUBLE_INFINITY : FLOAT_INFINITY)) {
      return highest;
    }
    long sign = bits >> 63;
    return (magnitude ^ sign) - sign;
  }
}
