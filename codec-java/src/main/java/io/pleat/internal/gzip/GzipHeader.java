package io.pleat.internal.gzip;

import static io.pleat.internal.buffer.BlockException.DAMAGED;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.stream.Window;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The header of a gzip member (RFC 1952), and what its extra field says of the member. */
final class GzipHeader {
  static final int FIXED_SIZE = 10;
  static final int SIZED_SIZE = 20;
  static final int BGZF_SIZE = 18;
  static final int TRAILER_SIZE = 8;
  static final int UNKNOWN = -1;

  /** Only a name or a comment can make a header this long. */
  static final int MAX_SIZE = 256 * 1024;

  private static final int FIRST_BYTE = 0x1F;
  private static final int SECOND_BYTE = 0x8B;
  private static final int DEFLATE = 8;
  private static final int UNKNOWN_SYSTEM = 0xFF;

  private static final int HAS_CRC = 0x02;
  private static final int HAS_EXTRA = 0x04;
  private static final int HAS_NAME = 0x08;
  private static final int HAS_COMMENT = 0x10;
  private static final int RESERVED = 0xE0;

  // Subfields, as their two letters and their length read when they are one little-endian number.
  private static final int MARKED = subfield('P', 'L', 1);
  private static final int SIZED = subfield('P', 'L', 4);
  private static final int BGZF = subfield('B', 'C', 2);
  private static final int QATZIP = subfield('Q', 'Z', 8);
  private static final int VERSION = 1;

  /** Stands for Pleat's subfield of any length with a later version. */
  private static final int NEWER = subfield('P', 'L', 0);

  private final int size;
  private final int kind;
  private final long memberSize;

  private GzipHeader(int size, int kind, long memberSize) {
    this.size = size;
    this.kind = kind;
    this.memberSize = memberSize;
  }

  /** How many bytes the header takes. */
  int size() {
    return size;
  }

  /** The size that the header claims for the whole member, or {@link #UNKNOWN}. */
  long memberSize() {
    return memberSize;
  }

  /** Whether Pleat wrote the member with markers. Another tool may have removed them since. */
  boolean isMarked() {
    return kind == MARKED;
  }

  /** Whether it has a later version of Pleat's subfield, and so is only ordinary gzip to this. */
  boolean isNewer() {
    return kind == NEWER;
  }

  boolean isBgzf() {
    return kind == BGZF;
  }

  static void putMinimal(ByteBuffer out) {
    putFixedPart(out, 0);
  }

  static void putMarked(ByteBuffer out) {
    putSubfield(out, MARKED).put((byte) VERSION);
  }

  static void putSized(ByteBuffer out, int deflateSize) {
    putSubfield(out, SIZED).putInt(VERSION | (deflateSize << Byte.SIZE));
  }

  static void putBgzf(ByteBuffer out, int deflateSize) {
    putSubfield(out, BGZF).putShort((short) (BGZF_SIZE + deflateSize + TRAILER_SIZE - 1));
  }

  /** Whether the bytes from {@code at}, however few, agree with gzip's magic. */
  static boolean mayStartAt(ByteBuffer bytes, int at) {
    return (at >= bytes.limit() || bytes.get(at) == (byte) FIRST_BYTE)
        && (at + 1 >= bytes.limit() || bytes.get(at + 1) == (byte) SECOND_BYTE);
  }

  /** Reads the header that comes next in the window, and leaves it there. */
  static GzipHeader peek(Window in) throws IOException {
    while (true) {
      ByteBuffer bytes = in.view();
      if (!mayStartAt(bytes, 0)) {
        throw in.foreign("a gzip member");
      }
      try {
        GzipHeader header = parse(bytes, 0);
        if (header != null) {
          return header;
        }
      } catch (BlockException e) {
        throw in.error("member", in.position(), e.getMessage());
      }
      in.require(in.size() + 1, "inside a member's header");
    }
  }

  /** Returns null unless a whole and valid header is at this index. */
  static @Nullable GzipHeader find(ByteBuffer bytes, int at) {
    try {
      return mayStartAt(bytes, at) ? parse(bytes, at) : null;
    } catch (BlockException e) {
      return null;
    }
  }

  /**
   * Parses what follows gzip's magic in a little-endian buffer.
   *
   * @return null if the buffer ends first
   */
  static @Nullable GzipHeader parse(ByteBuffer bytes, int at) throws BlockException {
    int limit = at + Math.min(bytes.limit() - at, MAX_SIZE);
    if (limit - at < FIXED_SIZE) {
      return null;
    }
    int flags = checkedFlags(bytes, at);
    int extraStart = at + FIXED_SIZE + Short.BYTES;
    int extraEnd = at + FIXED_SIZE;
    if ((flags & HAS_EXTRA) != 0) {
      extraEnd = extraStart + (extraStart > limit ? 0 : bytes.getChar(at + FIXED_SIZE));
    }
    int end = (flags & HAS_NAME) == 0 ? extraEnd : skipText(bytes, extraEnd, limit);
    end = (flags & HAS_COMMENT) == 0 ? end : skipText(bytes, end, limit);
    end += (flags & HAS_CRC) == 0 ? 0 : Short.BYTES;
    if (end > limit) {
      if (limit - at == MAX_SIZE) {
        throw new BlockException("has a header longer than the limit of " + MAX_SIZE + " bytes");
      }
      return null;
    }
    if ((flags & HAS_CRC) != 0) {
      checkCrc(bytes, at, end - Short.BYTES);
    }
    return fromSubfields(bytes, extraStart, extraEnd, end - at);
  }

  private static int checkedFlags(ByteBuffer bytes, int at) throws BlockException {
    int method = bytes.get(at + 2) & 0xFF;
    int flags = bytes.get(at + 3) & 0xFF;
    if (method != DEFLATE) {
      throw new BlockException("has the method " + method + ", not deflate" + DAMAGED);
    }
    if ((flags & RESERVED) != 0) {
      throw new BlockException("has reserved flags set" + DAMAGED);
    }
    return flags;
  }

  /** Returns the index after the closing zero, which is beyond the limit if there is none. */
  private static int skipText(ByteBuffer bytes, int from, int limit) {
    int index = from;
    while (index < limit && bytes.get(index) != 0) {
      index++;
    }
    return index + 1;
  }

  private static void checkCrc(ByteBuffer bytes, int from, int to) throws BlockException {
    Region covered = Region.toRead(bytes.duplicate().position(from).limit(to));
    if ((short) Crc.of(covered) != bytes.getShort(to)) {
      throw new BlockException("has a header that fails its checksum" + DAMAGED);
    }
  }

  // zlib does not look inside the extra field, so nothing in it is an error.
  private static GzipHeader fromSubfields(ByteBuffer bytes, int from, int to, int size) {
    for (int next = from; to - next >= Integer.BYTES; ) {
      int kind = bytes.getInt(next);
      int data = next + Integer.BYTES;
      next = data + lengthOf(kind);
      if (next > to) {
        break;
      }
      long frame = (long) size + TRAILER_SIZE;
      if (kind == BGZF) {
        return new GzipHeader(size, kind, bytes.getChar(data) + 1);
      } else if (kind == QATZIP) {
        int deflateSize = bytes.getInt(data + Integer.BYTES);
        return new GzipHeader(size, kind, frame + Integer.toUnsignedLong(deflateSize));
      } else if (kind == SIZED && bytes.get(data) == VERSION) {
        return new GzipHeader(size, kind, frame + (bytes.getInt(data) >>> Byte.SIZE));
      } else if (kind == MARKED && bytes.get(data) == VERSION) {
        return new GzipHeader(size, kind, UNKNOWN);
      } else if ((short) kind == NEWER && next > data && (bytes.get(data) & 0xFF) > VERSION) {
        return new GzipHeader(size, NEWER, UNKNOWN);
      }
    }
    return new GzipHeader(size, 0, UNKNOWN);
  }

  private static void putFixedPart(ByteBuffer out, int flags) {
    out.put((byte) FIRST_BYTE).put((byte) SECOND_BYTE).put((byte) DEFLATE).put((byte) flags);
    // No time and no hint of the level.
    out.putInt(0).put((byte) 0).put((byte) UNKNOWN_SYSTEM);
  }

  /** Writes all of a header with this one subfield, except the subfield's data. */
  private static ByteBuffer putSubfield(ByteBuffer out, int kind) {
    putFixedPart(out, HAS_EXTRA);
    return out.putShort((short) (Integer.BYTES + lengthOf(kind))).putInt(kind);
  }

  private static int subfield(char first, char second, int length) {
    return first | (second << Byte.SIZE) | (length << Short.SIZE);
  }

  private static int lengthOf(int kind) {
    return kind >>> Short.SIZE;
  }
}
