package io.pleat.hosttests;

import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.Set;

/** The outline of Pleat frames laid end to end, read as docs/format.md says and without Pleat. */
public final class Frames {
  /** How a block is coded, in the order of the method byte's values. */
  public enum Method {
    STORED,
    LZ4,
    ZSTD,
    ROWS
  }

  private static final int MAGIC_AND_VERSION = 0xD0CCD401;
  private static final int CHECKSUM_SIZE = 4;

  private final Set<Method> methods = EnumSet.noneOf(Method.class);
  private int count;
  private int firstChecksumOffset = -1;
  private int lastInnerBlockEnd = -1;

  private Frames() {}

  static boolean startsWithMagic(byte[] bytes) {
    return bytes.length >= Integer.BYTES && ByteBuffer.wrap(bytes).getInt() == MAGIC_AND_VERSION;
  }

  /** Throws unless all the bytes are whole frames. */
  public static Frames parse(byte[] bytes) {
    Frames frames = new Frames();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    while (in.hasRemaining()) {
      frames.readFrame(in);
    }
    return frames;
  }

  int count() {
    return count;
  }

  /** The methods that occur in any block. */
  public Set<Method> methods() {
    return EnumSet.copyOf(methods);
  }

  int firstChecksumOffset() {
    return firstChecksumOffset;
  }

  /** Where the last block ends that is not the last of its frame. */
  int lastInnerBlockEnd() {
    if (lastInnerBlockEnd < 0) {
      throw new IllegalStateException("No frame has more than one block");
    }
    return lastInnerBlockEnd;
  }

  private void readFrame(ByteBuffer in) {
    int start = in.position();
    if (in.getInt() != MAGIC_AND_VERSION) {
      throw new IllegalArgumentException("No Pleat frame starts at byte " + start);
    }
    count++;
    while (!readBlock(in)) {
      lastInnerBlockEnd = in.position();
    }
  }

  /** Returns whether the block ends its frame. */
  private boolean readBlock(ByteBuffer in) {
    int header = readVarint(in);
    if (header >> 1 != 0) {
      int bodySize = readVarint(in);
      if (firstChecksumOffset < 0) {
        firstChecksumOffset = in.position();
      }
      methods.add(Method.values()[in.get(in.position() + CHECKSUM_SIZE)]);
      in.position(in.position() + bodySize);
    }
    return (header & 1) == 1;
  }

  private static int readVarint(ByteBuffer in) {
    int value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = in.get();
      value |= (next & 0x7F) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }
}
