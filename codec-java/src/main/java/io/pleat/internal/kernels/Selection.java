package io.pleat.internal.kernels;

/** The kernels that move values: by a mask, or by indexes. */
public final class Selection {
  private Selection() {}

  /** Copies the values whose bits are set, until {@code out} is full. */
  public static void filter(ColumnView values, MaskView keep, ColumnView out) {
    int kept = 0;
    for (int first = 0; first < values.rows; first += Long.SIZE) {
      for (long word = keep.word(first); word != 0 && kept < out.rows; word &= word - 1) {
        out.set(kept++, values.get(first + Long.numberOfTrailingZeros(word)));
      }
    }
  }

  /** The reverse: gives the values to the rows whose bits are set, and 0 to the others. */
  public static void spread(ColumnView values, MaskView to, ColumnView out) {
    int next = 0;
    for (int first = 0; first < out.rows; first += Long.SIZE) {
      long word = to.word(first);
      for (long rest = ~word & MaskView.lowest(out.rows - first); rest != 0; rest &= rest - 1) {
        out.set(first + Long.numberOfTrailingZeros(rest), 0);
      }
      for (; word != 0; word &= word - 1) {
        long value = next < values.rows ? values.get(next++) : 0;
        out.set(first + Long.numberOfTrailingZeros(word), value);
      }
    }
  }

  /** Returns false if an index, which is unsigned, lies outside the dictionary. */
  public static boolean index(ColumnView dictionary, ColumnView indexes, ColumnView out) {
    long unsigned = MaskView.lowest(indexes.width * Byte.SIZE);
    for (int row = 0; row < indexes.rows; row++) {
      long entry = indexes.get(row) & unsigned;
      if (entry < 0 || entry >= dictionary.rows) {
        return false;
      }
      out.set(row, dictionary.get((int) entry));
    }
    return true;
  }
}
