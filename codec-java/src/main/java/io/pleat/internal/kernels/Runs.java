package io.pleat.internal.kernels;

import java.nio.ByteBuffer;

/**
 * Decodes Parquet's hybrid of run-length encoding and bit packing, a part at a time.
 *
 * <pre>
 * varint(count &lt;&lt; 1)       then one value, in whole bytes
 * varint(groups &lt;&lt; 1 | 1)  then groups of eight values, packed from the lowest bit up
 * </pre>
 */
public final class Runs {
  private static final int MAX_HEADER_SIZE = 5;

  private final ByteBuffer data;
  private final int end;
  private final int bitWidth;

  /** Where the header is of the run that has the next value, and how many come before it there. */
  private int nextRun;

  private long nextValue;

  // The run whose header was read last.
  private long count;
  private boolean isPacked;
  private long repeated;
  private int body;
  private int runEnd;

  /** Starts at {@code size} bytes of an array of bytes or of a buffer. */
  public Runs(Object base, long offset, int size, int bitWidth) {
    data = ColumnView.wholeBuffer(base);
    nextRun = (int) offset;
    end = nextRun + size;
    this.bitWidth = bitWidth;
  }

  /**
   * Fills {@code out}. If the runs are malformed or end too soon, it returns false and stays put.
   */
  public boolean read(ColumnView out) {
    int run = nextRun;
    long done = nextValue;
    for (int row = 0; row < out.rows; ) {
      if (!readHeader(run) || done > count) {
        return false;
      }
      int wanted = (int) Math.min(count - done, out.rows - row);
      if (isPacked) {
        unpack(done, out, row, wanted);
      } else {
        for (int i = 0; i < wanted; i++) {
          out.set(row + i, repeated);
        }
      }
      row += wanted;
      done += wanted;
      if (done == count) {
        run = runEnd;
        done = 0;
      }
    }
    nextRun = run;
    nextValue = done;
    return true;
  }

  private boolean readHeader(int start) {
    long header = 0;
    body = start;
    for (byte next = -1; next < 0; body++) {
      if (body == end || body - start == MAX_HEADER_SIZE) {
        return false;
      }
      next = data.get(body);
      header |= (next & 0x7FL) << (7 * (body - start));
    }
    int left = end - body;
    count = header >>> 1;
    isPacked = (header & 1) != 0;
    if (isPacked) {
      long size = count * bitWidth;
      // Some writers leave out the padding of the last group.
      count = size > left ? (long) left * Byte.SIZE / bitWidth : count * Byte.SIZE;
      runEnd = body + (int) Math.min(size, left);
      return true;
    }
    int size = (bitWidth + Byte.SIZE - 1) / Byte.SIZE;
    if (size > left) {
      return false;
    }
    repeated = MaskView.littleEndian(data, body, size);
    runEnd = body + size;
    return repeated >>> bitWidth == 0;
  }

  private void unpack(long first, ColumnView out, int row, int wanted) {
    long mask = MaskView.lowest(bitWidth);
    long bit = first * bitWidth;
    // The first value in a word may start at bit 7.
    int inWord = (Long.SIZE - 7) / Math.max(1, bitWidth);
    for (int done = 0; done < wanted; done += inWord) {
      int at = body + (int) (bit >>> 3);
      long word = MaskView.littleEndian(data, at, Math.min(Long.BYTES, end - at)) >>> (bit & 7);
      int stop = row + Math.min(wanted, done + inWord);
      for (int i = row + done; i < stop; i++) {
        out.set(i, word & mask);
        word >>>= bitWidth;
      }
      bit += (long) inWord * bitWidth;
    }
  }
}
