package io.pleat.internal.lz4;

import static io.pleat.internal.lz4.Lz4FrameFraming.MAGIC;
import static io.pleat.internal.lz4.Lz4FrameFraming.SEED;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.LittleEndian;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.stream.Window;
import java.io.IOException;

/**
 * What the header of an LZ4 frame says. Immutable.
 *
 * <pre>
 * | magic | flags | block size code | [content size: 8] | [dictionary id: 4] | check byte |
 * </pre>
 */
final class Lz4FrameDescriptor {
  private static final int VERSION_MASK = 0xC0;
  private static final int VERSION_1 = 0x40;
  private static final int INDEPENDENT = 0x20;
  private static final int BLOCK_CHECKSUMS = 0x10;
  private static final int CONTENT_SIZE = 0x08;
  private static final int CONTENT_CHECKSUM = 0x04;
  private static final int RESERVED = 0x02;
  private static final int DICTIONARY = 0x01;

  // Of the block size code. The valid ones are 0x40, 0x50, 0x60 and 0x70: 64 KiB to 4 MiB.
  private static final int CODE_FIXED_MASK = 0xCF;
  private static final int CODE_64_KIB = 0x40;
  private static final int CODE_256_KIB = 0x50;

  private static final int FLAGS_AT = 4;
  private static final int CODE_AT = 5;
  private static final int OPTIONS_AT = 6;

  /** Block checksums catch damage before it is read, and the content checksum a missing block. */
  static final Lz4FrameDescriptor WRITTEN =
      new Lz4FrameDescriptor(
          VERSION_1 | INDEPENDENT | BLOCK_CHECKSUMS | CONTENT_CHECKSUM, CODE_256_KIB, 0);

  private final int flags;
  private final int code;
  private final long contentSize;

  private Lz4FrameDescriptor(int flags, int code, long contentSize) {
    this.flags = flags;
    this.code = code;
    this.contentSize = contentSize;
  }

  /**
   * Reads the header at the start of the window, whose magic is known to be right, and drops it.
   */
  static Lz4FrameDescriptor read(Lz4Codec codec, Window window) throws IOException, BlockException {
    window.require(OPTIONS_AT, "inside a frame's header");
    int flags = window.byteAt(FLAGS_AT);
    int code = window.byteAt(CODE_AT);
    if ((flags & (VERSION_MASK | RESERVED)) != VERSION_1
        || (code & CODE_FIXED_MASK) != CODE_64_KIB) {
      throw window.error(
          "header",
          window.position(),
          String.format("has the unknown descriptor 0x%02x%02x", flags, code)
              + "; it is damaged, or of a newer version of the format");
    }
    boolean sized = (flags & CONTENT_SIZE) != 0;
    boolean needsDictionary = (flags & DICTIONARY) != 0;
    int dictionaryAt = OPTIONS_AT + (sized ? Long.BYTES : 0);
    int checkAt = dictionaryAt + (needsDictionary ? Integer.BYTES : 0);
    window.require(checkAt + 1, "inside a frame's header");
    if (window.byteAt(checkAt) != checkByte(codec, window.region(FLAGS_AT, checkAt - FLAGS_AT))) {
      throw window.damaged("header", "fails its checksum");
    }
    if (needsDictionary) {
      throw window.error(
          "header",
          window.position(),
          "asks for dictionary "
              + Integer.toUnsignedString(window.littleEndianAt(dictionaryAt))
              + ", and Pleat takes no dictionaries; read it with lz4 -d -D");
    }
    long contentSize =
        sized ? Long.reverseBytes(window.region(OPTIONS_AT, Long.BYTES).asBuffer().getLong()) : 0;
    window.drop(checkAt + 1);
    return new Lz4FrameDescriptor(flags, code, contentSize);
  }

  /** Puts the header of {@link #WRITTEN} at the start of an array, and returns its size. */
  static int putWritten(Lz4Codec codec, byte[] out) throws BlockException {
    LittleEndian.putInt(out, 0, MAGIC);
    out[FLAGS_AT] = (byte) WRITTEN.flags;
    out[CODE_AT] = (byte) WRITTEN.code;
    out[OPTIONS_AT] = (byte) checkByte(codec, Region.of(out, FLAGS_AT, OPTIONS_AT - FLAGS_AT));
    return OPTIONS_AT + 1;
  }

  int maxBlockSize() {
    return 256 << (2 * (code >> 4));
  }

  /** Whether a block may refer to the 64 KiB before it. */
  boolean isLinked() {
    return (flags & INDEPENDENT) == 0;
  }

  boolean hasBlockChecksums() {
    return (flags & BLOCK_CHECKSUMS) != 0;
  }

  boolean hasContentChecksum() {
    return (flags & CONTENT_CHECKSUM) != 0;
  }

  /** How many raw bytes the frame has, unsigned, or 0 if it does not say. */
  long contentSize() {
    return contentSize;
  }

  private static int checkByte(Lz4Codec codec, Region descriptor) throws BlockException {
    return (codec.hash(descriptor, SEED) >> 8) & 0xFF;
  }
}
