package io.pleat.internal.lz4;

import io.pleat.internal.buffer.Region;
import java.util.Arrays;
import java.util.Objects;

/** Independent blocks to decode in one call, and then their sizes and hashes. Not thread-safe. */
public final class Lz4Batch {
  // The columns of the table, which jni/lz4.cc knows too.
  private static final int OFFSET = 0;
  private static final int SIZE = 1;
  private static final int STORED = 2;
  private static final int RAW_OFFSET = 3;
  private static final int RAW_SIZE = 4;
  private static final int HASH = 5;
  private static final int COLUMNS = 6;

  private int[] table = new int[2 * COLUMNS];
  private int count;

  /**
   * Adds a block. Offsets count from the start of the regions that the codec is given. Where the
   * format gives the raw size, make the room exactly that, and compare {@link #rawSize} with it.
   *
   * @param stored whether the block holds its bytes as they are, and is only to be copied
   * @param room all of it may be overwritten; it must not overlap that of another block
   */
  public void add(int offset, int size, boolean stored, int rawOffset, int room) {
    int row = count * COLUMNS;
    if (row == table.length) {
      table = Arrays.copyOf(table, 2 * row);
    }
    table[row + OFFSET] = offset;
    table[row + SIZE] = size;
    table[row + STORED] = stored ? 1 : 0;
    table[row + RAW_OFFSET] = rawOffset;
    table[row + RAW_SIZE] = room;
    count++;
  }

  /** How many blocks were added. */
  public int count() {
    return count;
  }

  /** Removes all blocks. */
  public void clear() {
    count = 0;
  }

  /** How many bytes a block decoded to. */
  public int rawSize(int index) {
    return table[Objects.checkIndex(index, count) * COLUMNS + RAW_SIZE];
  }

  /** The xxHash32 of those bytes, if the codec was asked for it. */
  public int hash(int index) {
    return table[Objects.checkIndex(index, count) * COLUMNS + HASH];
  }

  Region dataIn(Region in, int index) {
    return in.slice(table[index * COLUMNS + OFFSET], table[index * COLUMNS + SIZE]);
  }

  Region roomIn(Region out, int index) {
    return out.slice(table[index * COLUMNS + RAW_OFFSET], table[index * COLUMNS + RAW_SIZE]);
  }

  boolean isStored(int index) {
    return table[index * COLUMNS + STORED] != 0;
  }

  void settle(int index, int rawSizeOrStatus, int hash) {
    table[index * COLUMNS + RAW_SIZE] = rawSizeOrStatus;
    table[index * COLUMNS + HASH] = hash;
  }

  long totalSize() {
    return sumOf(SIZE);
  }

  long totalRawSize() {
    return sumOf(RAW_SIZE);
  }

  private long sumOf(int column) {
    long sum = 0;
    for (int index = 0; index < count; index++) {
      sum += table[index * COLUMNS + column];
    }
    return sum;
  }

  int[] table() {
    return table;
  }
}
