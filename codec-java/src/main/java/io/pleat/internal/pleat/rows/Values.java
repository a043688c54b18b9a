package io.pleat.internal.pleat.rows;

/** A node of byte strings that has been read, and whose sizes are known. */
abstract class Values {
  final Sizes sizes;

  Values(Sizes sizes) {
    this.sizes = sizes;
  }

  /**
   * Writes every byte of each value and of its padding at the value's place, and no other byte. The
   * places are left as they are.
   */
  abstract void write(byte[] out, int[] places);

  static Values read(Block block, int count) {
    return Tag.readValues(block, count);
  }
}
