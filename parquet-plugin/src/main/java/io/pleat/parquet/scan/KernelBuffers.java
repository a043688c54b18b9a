package io.pleat.parquet.scan;

import io.pleat.columns.ValueType;

/** Two arrays that take turns as the input and the output of a column's kernels. */
final class KernelBuffers {
  private final byte[][] arrays = {Slice.NO_BYTES, Slice.NO_BYTES};

  /** Room for the first step. It ends the life of every earlier slice. */
  Slice first(ValueType type, int rows) {
    return take(0, type, rows, Slice.NO_BYTES);
  }

  /** Room that does not overlap the input, with the input's heap. */
  Slice after(Slice input, ValueType type, int rows) {
    return take(input.liesIn(arrays[0]) ? 1 : 0, type, rows, input.heap);
  }

  private Slice take(int turn, ValueType type, int rows, byte[] heap) {
    int size = Math.multiplyExact(rows, type.width());
    if (arrays[turn].length < size) {
      arrays[turn] = new byte[Math.max(size, 2 * arrays[turn].length)];
    }
    return new Slice(type, arrays[turn], 0, rows, heap);
  }
}
