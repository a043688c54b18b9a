package io.pleat.internal.kernels;

import java.nio.ByteBuffer;

/** A mask in an array or a buffer, read and written 64 rows at a time. */
public final class MaskView {
  private final int rows;

  private final Object base;
  private final int offset;

  /**
   * Views {@code rows} bits, from {@code offset} bytes into the base.
   *
   * @param base an array of bytes, a buffer, or an array of longs at a whole one of them
   */
  public MaskView(Object base, long offset, int rows) {
    this.base = base instanceof long[] ? base : ColumnView.wholeBuffer(base);
    this.offset = (int) offset;
    this.rows = rows;
  }

  /** How many are set. */
  public int count() {
    int set = 0;
    for (int row = 0; row < rows; row += Long.SIZE) {
      set += Long.bitCount(word(row));
    }
    return set;
  }

  /** A word in which the lowest {@code count} bits are set, or all if it has no more. */
  static long lowest(int count) {
    return count >= Long.SIZE ? -1 : (1L << count) - 1;
  }

  /** The bits from a row that is a multiple of 64, with zeros past the last row. */
  long word(int row) {
    int at = offset + row / Byte.SIZE;
    long word =
        base instanceof long[]
            ? ((long[]) base)[at / Long.BYTES]
            : littleEndian((ByteBuffer) base, at, bytesFrom(row));
    return word & lowest(rows - row);
  }

  /** The reverse. It leaves alone the bytes past the one that has the last row. */
  void setWord(int row, long word) {
    int at = offset + row / Byte.SIZE;
    int size = bytesFrom(row);
    if (base instanceof long[]) {
      long[] words = (long[]) base;
      words[at / Long.BYTES] = (words[at / Long.BYTES] & ~lowest(size * Byte.SIZE)) | word;
    } else if (size == Long.BYTES) {
      ((ByteBuffer) base).putLong(at, word);
    } else {
      for (int i = 0; i < size; i++) {
        ((ByteBuffer) base).put(at + i, (byte) (word >>> (i * Byte.SIZE)));
      }
    }
  }

  /** A number of up to 8 bytes. */
  static long littleEndian(ByteBuffer buffer, int at, int size) {
    if (size == Long.BYTES) {
      return buffer.getLong(at);
    }
    long number = 0;
    for (int i = 0; i < size; i++) {
      number |= (buffer.get(at + i) & 0xFFL) << (i * Byte.SIZE);
    }
    return number;
  }

  private int bytesFrom(int row) {
    return Math.min(Long.BYTES, (rows - row + Byte.SIZE - 1) / Byte.SIZE);
  }
}
