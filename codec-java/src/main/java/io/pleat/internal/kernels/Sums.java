package io.pleat.internal.kernels;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The kernels that add. For each sum they write two numbers: the bits of its total, which is a
 * {@code long} or a {@code double}, and its count.
 */
public final class Sums {
  // These two fix the order of floating-point addition.
  private static final int SUM_LANES = 16;
  private static final int KEY_LANES = 8;

  private Sums() {}

  /** Adds the values whose validity bits are set, or all if there are none. */
  public static void sum(ColumnView values, @Nullable MaskView validity, long[] out) {
    add(null, values, validity, SUM_LANES, out);
  }

  /** The same for each of 256 keys. */
  public static void sumByKey(
      ColumnView keys, ColumnView values, @Nullable MaskView validity, long[] out) {
    add(keys, values, validity, KEY_LANES, out);
  }

  private static void add(
      @Nullable ColumnView keys,
      ColumnView values,
      @Nullable MaskView validity,
      int lanes,
      long[] out) {
    int groups = out.length / 2;
    double[] floats = new double[values.isFloat ? groups * lanes : 0];
    Arrays.fill(out, 0);
    for (int first = 0; first < values.rows; first += Long.SIZE) {
      long word = validity == null ? MaskView.lowest(values.rows - first) : validity.word(first);
      for (; word != 0; word &= word - 1) {
        int row = first + Long.numberOfTrailingZeros(word);
        int group = keys == null ? 0 : (int) keys.get(row) & 0xFF;
        if (values.isFloat) {
          floats[group * lanes + (row & (lanes - 1))] += values.getDouble(row);
        } else {
          out[2 * group] += values.get(row);
        }
        out[2 * group + 1]++;
      }
    }
    for (int group = 0; values.isFloat && group < groups; group++) {
      double total = 0;
      for (int lane = 0; lane < lanes; lane++) {
        total += floats[group * lanes + lane];
      }
      out[2 * group] = Double.doubleToLongBits(total);
    }
  }
}
