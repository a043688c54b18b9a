package io.pleat.internal.snappy;

import static io.pleat.internal.buffer.LittleEndian.intAt;
import static io.pleat.internal.buffer.LittleEndian.longAt;
import static io.pleat.internal.buffer.LittleEndian.putLong;

import java.io.IOException;

/**
 * Decodes a Snappy page. snappy-java is a fifth slower, and pins arrays, which holds up the
 * collector.
 *
 * <p>After its size, a page is a row of elements. The low two bits of each one's first byte give
 * its kind:
 *
 * <pre>
 * LLLLLL00           literal of L + 1 bytes; an L from 60 up says that 1 to 4 bytes hold it
 * DDDLLL01, 1 byte   copy of L + 4 bytes, from a distance of 11 bits
 * LLLLLL10, 2 bytes  copy of L + 1 bytes
 * LLLLLL11, 4 bytes  the same
 * </pre>
 */
public final class SnappyDecoder {
  private static final int LITERAL = 0;
  private static final int NEAR_COPY = 1;
  private static final int FAR_COPY = 3;
  private static final int LONGEST_IN_TAG = 60;
  private static final int SHORT = 2 * Long.BYTES;

  /**
   * What a first byte says, to save branches. From the top: a mask for the distance in the next two
   * bytes, the distance's high bits, and the length. A far copy's mask of 0 ends the fast loop.
   */
  private static final int[] FIELDS = new int[256];

  static {
    for (int tag = 0; tag < FIELDS.length; tag++) {
      int kind = tag & 3;
      FIELDS[tag] =
          kind == NEAR_COPY
              ? 0xFF << 16 | (tag >> 5) << 8 | (((tag >> 2) & 7) + 4)
              : (kind == FAR_COPY ? 0 : 0xFFFF << 16) | ((tag >> 2) + 1);
    }
  }

  private final byte[] in;
  private final int end;
  private final byte[] out;
  private final int size;
  private int at;
  private int done;

  private SnappyDecoder(byte[] in, int end, byte[] out, int size) {
    this.in = in;
    this.end = end;
    this.out = out;
    this.size = size;
  }

  /** Fills the first {@code size} bytes of {@code out}. */
  public static void decode(byte[] in, int start, int end, byte[] out, int size)
      throws IOException {
    SnappyDecoder page = new SnappyDecoder(in, end, out, size);
    page.at = skipSize(in, start, end, size);
    while (page.at < end) {
      page.decodeShortElements();
      page.decodeElement();
    }
    require(page.done == size);
  }

  /** Most elements are two words' worth at most. This stops at any other, and near either end. */
  private void decodeShortElements() {
    byte[] in = this.in;
    byte[] out = this.out;
    int at = this.at;
    int done = this.done;
    for (int lastAt = end - SHORT - 2, lastDone = size - SHORT;
        at <= lastAt && done <= lastDone; ) {
      int head = intAt(in, at);
      int kind = head & 3;
      if (kind == LITERAL) {
        int length = ((head & 0xFF) >> 2) + 1;
        if (length > SHORT) {
          break;
        }
        putLong(out, done, longAt(in, at + 1));
        if (length > Long.BYTES) {
          putLong(out, done + Long.BYTES, longAt(in, at + 1 + Long.BYTES));
        }
        at += 1 + length;
        done += length;
      } else {
        int fields = FIELDS[head & 0xFF];
        int length = fields & 0xFF;
        int distance = (fields & 0x700) | ((head >> 8) & (fields >>> 16));
        if (length > SHORT || distance < Long.BYTES || distance > done) {
          break;
        }
        putLong(out, done, longAt(out, done - distance));
        putLong(out, done + Long.BYTES, longAt(out, done - distance + Long.BYTES));
        at += 1 + kind;
        done += length;
      }
    }
    this.at = at;
    this.done = done;
  }

  private void decodeElement() throws IOException {
    int tag = number(1);
    int kind = tag & 3;
    int length = FIELDS[tag] & 0xFF;
    if (kind == LITERAL) {
      length = length > LONGEST_IN_TAG ? number(length - LONGEST_IN_TAG) + 1 : length;
      require(length > 0 && length <= end - at && length <= size - done);
      System.arraycopy(in, at, out, done, length);
      at += length;
    } else {
      copy((FIELDS[tag] & 0x700) | number(kind == FAR_COPY ? Integer.BYTES : kind), length);
    }
    done += length;
  }

  private static int skipSize(byte[] in, int start, int end, int size) throws IOException {
    long claimed = 0;
    for (int at = start, shift = 0; at < end && shift < Integer.SIZE; shift += 7) {
      claimed |= (in[at] & 0x7FL) << shift;
      if (in[at++] >= 0) {
        if (claimed == size) {
          return at;
        }
        break;
      }
    }
    throw new IOException(
        "a Snappy page is damaged: its size is not the " + size + " bytes of its header");
  }

  private void copy(int distance, int length) throws IOException {
    require(distance > 0 && distance <= done && length <= size - done);
    int stop = done + length;
    if (size - stop < Long.BYTES) {
      for (int to = done; to < stop; to++) {
        out[to] = out[to - distance];
      }
    } else if (distance >= Long.BYTES) {
      for (int to = done; to < stop; to += Long.BYTES) {
        putLong(out, to, longAt(out, to - distance));
      }
    } else {
      long pattern = longAt(out, done - distance) & ((1L << (Byte.SIZE * distance)) - 1);
      for (int bits = Byte.SIZE * distance; bits < Long.SIZE; bits *= 2) {
        pattern |= pattern << bits;
      }
      for (int to = done, step = Long.BYTES - Long.BYTES % distance; to < stop; to += step) {
        putLong(out, to, pattern);
      }
    }
  }

  private int number(int bytes) throws IOException {
    require(bytes <= end - at);
    int number = 0;
    for (int i = 0; i < bytes; i++) {
      number |= Byte.toUnsignedInt(in[at++]) << (Byte.SIZE * i);
    }
    return number;
  }

  private static void require(boolean holds) throws IOException {
    if (!holds) {
      throw new IOException("a Snappy page is damaged");
    }
  }
}
