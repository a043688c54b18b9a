package io.pleat.internal.pleat.rows;

import static io.pleat.internal.buffer.LittleEndian.longAt;
import static io.pleat.internal.buffer.LittleEndian.putLong;

/** Values that are padded to whole words. */
final class Words {
  static final int SIZE = Long.BYTES;

  private Words() {}

  static int pad(int size) {
    return (size + SIZE - 1) & -SIZE;
  }

  /** The low bytes of a word that a value of this size, not 0, uses of its last one. */
  private static long lastWordMask(int size) {
    return -1L >>> (-size * Byte.SIZE);
  }

  /**
   * Writes {@code size} bytes and zeros up to a whole word. It reads up to 7 bytes past them.
   *
   * <p>A branch on each value's size would often be mispredicted. So the number of steps follows
   * from the largest size in the node, and a shorter value writes its last word several times.
   */
  static void copyPadded(byte[] source, int from, byte[] out, int to, int size, int largest) {
    if (size == 0) {
      return;
    }
    int last = (size - 1) & -SIZE;
    if (largest > 4 * SIZE) {
      System.arraycopy(source, from, out, to, last);
    } else if (largest > SIZE) {
      putLong(out, to, longAt(source, from));
      if (largest > 2 * SIZE) {
        int second = Math.min(SIZE, last);
        int third = Math.min(2 * SIZE, last);
        putLong(out, to + second, longAt(source, from + second));
        putLong(out, to + third, longAt(source, from + third));
      }
    }
    putLong(out, to + last, longAt(source, from + last) & lastWordMask(size));
  }
}
