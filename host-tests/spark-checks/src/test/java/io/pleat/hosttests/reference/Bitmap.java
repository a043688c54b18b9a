package io.pleat.hosttests.reference;

import java.util.BitSet;

/** Marks on some of {@code n} rows. */
final class Bitmap {
  final int n;
  private final BitSet marks;

  Bitmap(int n, BitSet marks) {
    this.n = n;
    this.marks = marks.get(0, n);
  }

  boolean has(int row) {
    return marks.get(row);
  }

  int marked() {
    return marks.cardinality();
  }

  int unmarked() {
    return n - marked();
  }

  int[] markedRows() {
    return marks.stream().toArray();
  }
}
