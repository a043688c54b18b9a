package io.pleat.internal.lz4;

import static io.pleat.internal.buffer.LittleEndian.intAt;
import static io.pleat.internal.buffer.LittleEndian.longAt;
import static io.pleat.internal.buffer.LittleEndian.putLong;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import java.nio.ByteBuffer;

/**
 * Decodes the LZ4 block format, and accepts the same blocks as the native decoder. lz4-java's will
 * not do: it takes no history, and reads an offset of 0 as zeros.
 *
 * <pre>
 * sequence   token | more literal length | literals | offset: 2 bytes | more match length
 * token      literal length: 4 bits | match length - 4: 4 bits
 * </pre>
 */
public final class Lz4Decoder {
  private static final int MIN_MATCH = 4;
  private static final int LONG_LENGTH = 15;
  private static final int LENGTH_GOES_ON = 255;

  // The format keeps a block's last match away from its end, which is what shows most cuts.
  private static final int LAST_LITERALS = 5;
  private static final int MIN_INPUT_FROM_OFFSET = 2 + 1 + LAST_LITERALS;
  private static final int MIN_INPUT_AFTER_LENGTH = LAST_LITERALS - 1;
  private static final int MIN_ROOM_FROM_MATCH = 12;

  /** The most that a sequence with no long length reads or writes, when it moves whole words. */
  private static final int SHORT_SEQUENCE_ROOM = 40;

  /** Beyond this, the JVM's own copy is worth its call. */
  private static final int MAX_COPY_IN_WORDS = 64;

  private Lz4Decoder() {}

  /**
   * Decodes {@code src[in, inEnd)} into {@code dst[start, outEnd)}, all of which it may overwrite.
   *
   * @param window where the bytes start to which a match may refer; at most {@code start}
   * @return the decoded size, or a status
   */
  public static int decode(
      byte[] src, int in, int inEnd, byte[] dst, int window, int start, int outEnd) {
    int out = start;
    while (in < inEnd) {
      int token = src[in++] & 0xFF;
      int literals = token >>> 4;
      int length = token & LONG_LENGTH;
      int offset;
      if (literals != LONG_LENGTH
          && inEnd - in >= SHORT_SEQUENCE_ROOM
          && outEnd - out >= SHORT_SEQUENCE_ROOM) {
        putLong(dst, out, longAt(src, in));
        putLong(dst, out + 8, longAt(src, in + 8));
        in += literals;
        out += literals;
        offset = intAt(src, in) & 0xFFFF;
        in += 2;
        if (length != LONG_LENGTH && offset >= Long.BYTES && offset <= out - window) {
          putLong(dst, out, longAt(dst, out - offset));
          putLong(dst, out + 8, longAt(dst, out - offset + 8));
          putLong(dst, out + 16, longAt(dst, out - offset + 16));
          out += length + MIN_MATCH;
          continue;
        }
      } else {
        long size = literals;
        if (literals == LONG_LENGTH) {
          int last = endOfLength(src, in, inEnd);
          if (last == inEnd) {
            break;
          }
          size += sumOfLength(src, in, last);
          in = last + 1;
        }
        if (size > inEnd - in) {
          break;
        }
        if (size > outEnd - out) {
          return Status.NO_ROOM;
        }
        System.arraycopy(src, in, dst, out, (int) size);
        in += (int) size;
        out += (int) size;
        if (inEnd - in < MIN_INPUT_FROM_OFFSET) {
          return in == inEnd ? out - start : Status.MALFORMED;
        }
        offset = (src[in] & 0xFF) | (src[in + 1] & 0xFF) << 8;
        in += 2;
      }

      if (offset == 0 || offset > out - window) {
        break;
      }
      long size = length + (long) MIN_MATCH;
      if (length == LONG_LENGTH) {
        int last = endOfLength(src, in, inEnd);
        if (inEnd - last <= MIN_INPUT_AFTER_LENGTH) {
          break;
        }
        size += sumOfLength(src, in, last);
        in = last + 1;
      }
      if (outEnd - out < MIN_ROOM_FROM_MATCH || size > outEnd - out - LAST_LITERALS) {
        return Status.NO_ROOM;
      }
      copyMatch(dst, out, offset, (int) size, outEnd);
      out += (int) size;
    }
    return Status.MALFORMED;
  }

  /** Adds up the lengths in a block without decoding it. Only decoding shows if they are valid. */
  public static long rawSizeOf(Region in) {
    ByteBuffer block = in.asBuffer();
    long size = 0;
    while (block.hasRemaining()) {
      int token = Byte.toUnsignedInt(block.get());
      int literals = (int) Math.min(length(token >>> 4, block), block.remaining());
      size += literals;
      if (block.remaining() - literals < Short.BYTES) {
        break;
      }
      block.position(block.position() + literals + Short.BYTES);
      size += MIN_MATCH + length(token & LONG_LENGTH, block);
    }
    return size;
  }

  private static long length(int inToken, ByteBuffer block) {
    long length = inToken;
    boolean goesOn = inToken == LONG_LENGTH;
    while (goesOn && block.hasRemaining()) {
      int more = Byte.toUnsignedInt(block.get());
      length += more;
      goesOn = more == LENGTH_GOES_ON;
    }
    return length;
  }

  /** Where the last byte of a long length is, or {@code inEnd} if the block ends before it. */
  private static int endOfLength(byte[] src, int in, int inEnd) {
    while (in < inEnd && src[in] == (byte) LENGTH_GOES_ON) {
      in++;
    }
    return in;
  }

  private static long sumOfLength(byte[] src, int first, int last) {
    return (long) (last - first) * LENGTH_GOES_ON + (src[last] & 0xFF);
  }

  private static void copyMatch(byte[] dst, int out, int offset, int length, int outEnd) {
    int from = out - offset;
    if (offset >= Long.BYTES && length <= MAX_COPY_IN_WORDS && outEnd - out - length >= 8) {
      for (int done = 0; done < length; done += Long.BYTES) {
        putLong(dst, out + done, longAt(dst, from + done));
      }
    } else if (length <= 2 * Long.BYTES) {
      for (int done = 0; done < length; done++) {
        dst[out + done] = dst[from + done];
      }
    } else {
      // Each copy doubles the run of whole periods that the next can take.
      for (int end = out + length; out < end; ) {
        int part = Math.min(out - from, end - out);
        System.arraycopy(dst, from, dst, out, part);
        out += part;
      }
    }
  }
}
