package io.pleat.internal.stream;

import static io.pleat.internal.buffer.BlockException.DAMAGED;

import io.pleat.internal.buffer.ArrayPool;
import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.LittleEndian;
import io.pleat.internal.buffer.Region;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The compressed bytes that have been read from the source and not yet used, and the errors that
 * name a position in them. Offsets count from the first of these bytes.
 *
 * <p>The source gets a checkpoint after every read. A reader can therefore be resumed when pushed
 * input runs out, provided that it changes its own fields only after {@link #fill} has returned.
 *
 * <p>A region or a view of the window is valid until the window is next filled or dropped.
 */
public final class Window {
  /** The longest header that can follow a block of LZ4. */
  private static final int HEADER_AHEAD = 21;

  /** Enough that the read of a gzip piece brings the marker after it too. */
  private static final int MARKER_AHEAD = 256;

  private static final int FIRST_READ = 4 * 1024;
  private static final int LONGEST_READ = 256 * 1024;

  /** The most room that a header's claim alone can take: a block of an LZ4 frame, with headers. */
  private static final int MOST_ON_TRUST = 4 * 1024 * 1024 + 1024;

  // Room for four of Spark's blocks and for two of Hadoop's, with headers and at their largest.
  private static final int BATCH_ROOM = 132 * 1024;
  private static final int PAIR_ROOM = 516 * 1024;

  private static final int GROWTH = 4;

  private final String format;
  private final Source source;
  private final long origin;

  /** Asked for with each read, and never waited for. */
  private final int readAhead;

  private final int longestRead;

  /** Holds the last few bytes between blocks, so that an idle stream holds no pooled array. */
  private final byte[] resting = new byte[2 * HEADER_AHEAD];

  private byte[] bytes = resting;
  private int start;
  private int end;

  /** The position up to which the source has said that it can be read without waiting. */
  private long promised;

  /** What the source threw while it was read ahead, for when those bytes are needed. */
  private @Nullable IOException postponed;

  private Window(String format, Source source, long origin, int readAhead, int longestRead) {
    this.format = format;
    this.source = source;
    this.origin = origin;
    this.readAhead = readAhead;
    this.longestRead = longestRead;
  }

  /** For a format whose headers give each block's size. A read takes one block and a header. */
  public static Window ofBlocks(String format, Source source) {
    return new Window(format, source, 0, HEADER_AHEAD, 0);
  }

  /**
   * For a decoder that cannot tell how much it will take. Reads lengthen with the stream, so that a
   * short one needs only a small array.
   *
   * @param origin where in its file the source starts
   */
  public static Window ofStream(String format, Source source, long origin) {
    return new Window(format, source, origin, MARKER_AHEAD, LONGEST_READ);
  }

  BufferLease buffers() {
    return source.buffers();
  }

  /** Where the window starts in its file. */
  public long position() {
    return origin + source.position() - size();
  }

  /** How many bytes it holds. */
  public int size() {
    return end - start;
  }

  /** Waits until the window has {@code size} bytes. Returns false if the source ends first. */
  public boolean fill(int size) throws IOException {
    if (size <= size()) {
      return true;
    }
    if (postponed != null) {
      throw postponed;
    }
    // Room grows with the bytes that really arrive, so that a damaged header cannot take much.
    for (int step = MOST_ON_TRUST; step < size; step *= GROWTH) {
      if (!fill(step)) {
        return false;
      }
    }
    long usual = Math.min(longestRead, Math.max(FIRST_READ, GROWTH * source.position()));
    int target = Math.max(size + readAhead, (int) usual);
    reserve(target);
    while (size() < size) {
      int count = source.readSome(bytes, end, target - size());
      if (count < 0) {
        return false;
      }
      end += count;
      source.checkpoint();
    }
    return true;
  }

  /** As {@link #fill}, where the end of the source is an error. */
  public void require(int size, String where) throws IOException {
    if (!fill(size)) {
      throw cutShort(where);
    }
  }

  /**
   * As {@link #fill}, for bytes that may not exist. Pushed input never ends, so there it returns
   * false unless they have already come.
   */
  public boolean fillIfThere(int size) throws IOException {
    return source.canWaitFor(size - size()) && fill(size);
  }

  /** Fills the window only if that needs no waiting, and returns whether it has the size now. */
  public boolean fillIfAtHand(int size) {
    if (size <= size()) {
      return true;
    }
    long wanted = source.position() - size() + size;
    if (promised < wanted) {
      promised = source.position() + source.available();
    }
    try {
      return wanted <= promised && fill(size);
    } catch (IOException e) {
      postponed = e;
      return false;
    }
  }

  /** Makes room for so many bytes, without reading any. */
  public void reserve(int length) {
    if (length > bytes.length) {
      moveTo(ArrayPool.lease(roomFor(length)));
    } else if (length > bytes.length - start) {
      moveToFrontOf(bytes);
    }
  }

  /** Forgets the first bytes. */
  public void drop(int count) {
    start += count;
    // An outsized array stays, since the next block would have to allocate another.
    if (size() <= resting.length
        && bytes.length > resting.length
        && !ArrayPool.isOutsized(bytes.length)) {
      moveTo(resting);
    }
  }

  /** Gives back the array, as the last call of all. */
  public void release() {
    start = end;
    moveTo(resting);
  }

  /** The unsigned byte at an offset. */
  public int byteAt(int at) {
    return bytes[start + at] & 0xFF;
  }

  /** The four bytes at an offset, as a little-endian number. */
  public int littleEndianAt(int at) {
    return LittleEndian.intAt(bytes, start + at);
  }

  /** The same, as a big-endian number. */
  public int bigEndianAt(int at) {
    return Integer.reverseBytes(littleEndianAt(at));
  }

  /** Whether the bytes from {@code at} agree with the magic, as far as there are any. */
  public boolean agreesWith(byte[] magic, int at) {
    int length = Math.min(magic.length, size() - at);
    return Arrays.equals(bytes, start + at, start + at + length, magic, 0, length);
  }

  /** A range of the window, or of the room that was {@linkplain #reserve reserved}. */
  public Region region(int at, int size) {
    return Region.of(bytes, start + at, size);
  }

  /** All of the window, as a little-endian buffer. */
  public ByteBuffer view() {
    return ByteBuffer.wrap(bytes, start, size()).slice().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** A copy of as many of the first bytes as {@link Signatures} looks at, or of all if fewer. */
  public byte[] head() {
    return Arrays.copyOfRange(bytes, start, start + Math.min(Signatures.LENGTH, size()));
  }

  /** The error for a source that ends where the window does. */
  public IOException cutShort(String where) {
    return Source.cutShort(format, position() + size(), where);
  }

  /** The same, inside a block that starts where the window does. */
  public IOException cutInsideBlock() {
    return cutShort("inside the block at byte " + position());
  }

  /** The error "FORMAT part at byte position predicate". */
  public IOException error(String part, long position, @Nullable String predicate) {
    return new IOException(format + " " + part + " at byte " + position + " " + predicate);
  }

  /** The same for a part that starts where the window does, and that can only be damaged. */
  public IOException damaged(String part, String predicate) {
    return error(part, position(), predicate + DAMAGED);
  }

  /** The error for the block at this offset, which its codec has refused. */
  public IOException failed(int at, BlockException cause) {
    IOException error = error("block", position() + at, cause.getMessage());
    error.initCause(cause);
    return error;
  }

  /** The error for a window that does not start with what was {@code expected}. */
  public IOException foreign(String expected) throws IOException {
    fill(Signatures.LENGTH);
    return Signatures.foreign(expected, position(), head());
  }

  /** The same, where the window's own format was expected. */
  public IOException foreign() throws IOException {
    return foreign("the " + format + " format");
  }

  private int roomFor(int length) {
    if (ArrayPool.isOutsized(length)) {
      // The margin keeps blocks that grow by a few bytes from costing an array each.
      return length + length / 8;
    }
    if (longestRead > 0) {
      return length;
    }
    // A reader of blocks gathers a batch one block at a time, and each growth would copy them all.
    return length <= BATCH_ROOM ? BATCH_ROOM : Math.max(length, PAIR_ROOM);
  }

  private void moveTo(byte[] other) {
    byte[] old = bytes;
    moveToFrontOf(other);
    if (postponed == null) {
      ArrayPool.release(old);
    }
  }

  private void moveToFrontOf(byte[] target) {
    System.arraycopy(bytes, start, target, 0, size());
    bytes = target;
    end = size();
    start = 0;
  }
}
