package io.pleat.internal.pleat.rows;

import static io.pleat.internal.pleat.rows.Damage.require;

import io.pleat.internal.buffer.LittleEndian;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Marks some of a node's rows. */
final class Bitmap {
  private static final int BITS = 0;
  private static final int LIST_OF_MARKED = 1;
  private static final int LIST_OF_UNMARKED = 2;
  private static final int LATEST = 3;
  private static final int LAST_FORM = 10;

  final int count;
  final int marked;

  private final Scratch scratch;
  private final byte[] bits;
  private final int start;
  private int @Nullable [] markedRows;
  private int @Nullable [] unmarkedRows;

  private Bitmap(Scratch scratch, int count, byte[] bits, int start) {
    this.scratch = scratch;
    this.count = count;
    this.bits = bits;
    this.start = start;
    int sum = 0;
    for (int row = 0; row < count; row += Long.SIZE) {
      sum += Long.bitCount(wordAt(row, 0));
    }
    marked = sum;
  }

  static Bitmap read(Block block, int count) {
    Input in = block.in;
    int form = in.unsignedByte();
    block.bitmapFormsMet |= 1 << form;
    if (form >= LATEST) {
      int index = block.bitmaps.size() - 1 - (form - LATEST);
      require(form <= LAST_FORM && index >= 0);
      Bitmap earlier = block.bitmaps.get(index);
      require(earlier.count == count);
      return earlier;
    }
    Bitmap bitmap =
        form == BITS
            ? new Bitmap(block.scratch, count, in.bytes, in.take(sizeOf(count)))
            : readList(block, count, form);
    block.bitmaps.add(bitmap);
    return bitmap;
  }

  private static Bitmap readList(Block block, int count, int form) {
    int listed = block.in.varintUpTo(count);
    int[] rows = block.scratch.ints(listed);
    byte[] bits = block.scratch.bytes(sizeOf(count));
    Arrays.fill(bits, 0, sizeOf(count), (byte) (form == LIST_OF_UNMARKED ? -1 : 0));
    int row = -1;
    for (int i = 0; i < listed; i++) {
      row += 1 + block.in.varintUpTo(count - row - 2);
      rows[i] = row;
      bits[row >>> 3] ^= (byte) (1 << (row & 7));
    }
    Bitmap bitmap = new Bitmap(block.scratch, count, bits, 0);
    if (form == LIST_OF_MARKED) {
      bitmap.markedRows = rows;
    } else {
      bitmap.unmarkedRows = rows;
    }
    return bitmap;
  }

  private static int sizeOf(int count) {
    return (count + Byte.SIZE - 1) >>> 3;
  }

  int unmarked() {
    return count - marked;
  }

  /** The marked rows in order. The caller must not change them. */
  int[] markedRows() {
    if (markedRows == null) {
      markedRows = list(marked, 0);
    }
    return markedRows;
  }

  /** The other rows in order. The caller must not change them. */
  int[] unmarkedRows() {
    if (unmarkedRows == null) {
      unmarkedRows = list(unmarked(), -1);
    }
    return unmarkedRows;
  }

  private int[] list(int size, long flip) {
    int[] rows = scratch.ints(size);
    int next = 0;
    for (int row = 0; row < count; row += Long.SIZE) {
      for (long word = wordAt(row, flip); word != 0; word &= word - 1) {
        rows[next++] = row + Long.numberOfTrailingZeros(word);
      }
    }
    return rows;
  }

  /** The bits of up to 64 rows from one that is a multiple of 64, with zeros past the last row. */
  private long wordAt(int row, long flip) {
    long word = LittleEndian.longAt(bits, start + (row >>> 3)) ^ flip;
    return count - row >= Long.SIZE ? word : word & ((1L << (count - row)) - 1);
  }
}
