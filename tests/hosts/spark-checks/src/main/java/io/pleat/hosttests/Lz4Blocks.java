package io.pleat.hosttests;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Finds places in a file of Spark's lz4 streams, without Pleat. */
final class Lz4Blocks {
  static final int FIRST_CHECKSUM_OFFSET = 17;

  private static final byte[] MAGIC = "LZ4Block".getBytes(US_ASCII);
  private static final int BODY_SIZE_OFFSET = 9;
  private static final int HEADER_SIZE = 21;

  private Lz4Blocks() {}

  static boolean startsWithMagic(byte[] file) {
    return Arrays.equals(Arrays.copyOf(file, MAGIC.length), MAGIC);
  }

  /** Where the last block ends that is followed by another block of its stream. */
  static int lastInnerBlockEnd(byte[] file) {
    ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    int found = -1;
    boolean afterBlock = false;
    for (int at = 0; at < file.length; ) {
      int bodySize = in.getInt(at + BODY_SIZE_OFFSET);
      if (afterBlock && bodySize > 0) {
        found = at;
      }
      afterBlock = bodySize > 0;
      at += HEADER_SIZE + bodySize;
    }
    if (found < 0) {
      throw new IllegalStateException("No stream has more than one block");
    }
    return found;
  }
}
