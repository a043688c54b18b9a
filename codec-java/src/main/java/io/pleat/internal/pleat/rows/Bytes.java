package io.pleat.internal.pleat.rows;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Little-endian numbers and padded values in byte arrays, at any alignment. */
final class Bytes {
  static final int WORD = Long.BYTES;

  private static final VarHandle SHORTS =
      MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Bytes() {}

  static int pad(int size) {
    return (size + WORD - 1) & -WORD;
  }

  static int unsignedShort(byte[] bytes, int at) {
    return (short) SHORTS.get(bytes, at) & 0xFFFF;
  }

  static void putInt(byte[] bytes, int at, int value) {
    INTS.set(bytes, at, value);
  }

  static long word(byte[] bytes, int at) {
    return (long) LONGS.get(bytes, at);
  }

  static void putWord(byte[] bytes, int at, long value) {
    LONGS.set(bytes, at, value);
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
    int last = (size - 1) & -WORD;
    if (largest > 4 * WORD) {
      System.arraycopy(source, from, out, to, last);
    } else if (largest > WORD) {
      putWord(out, to, word(source, from));
      if (largest > 2 * WORD) {
        int second = Math.min(WORD, last);
        int third = Math.min(2 * WORD, last);
        putWord(out, to + second, word(source, from + second));
        putWord(out, to + third, word(source, from + third));
      }
    }
    putWord(out, to + last, word(source, from + last) & lastWordMask(size));
  }
}
