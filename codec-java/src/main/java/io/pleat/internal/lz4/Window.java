package io.pleat.internal.lz4;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.stream.Source;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The compressed bytes that have come from the source and are not yet used. Offsets count from the
 * first of them.
 *
 * <p>A reader looks at a whole header or block here before it {@linkplain #drop drops} it and
 * changes its own fields. So the source is at a checkpoint after every read, and a reader can look
 * at the next block and leave it for later.
 */
final class Window {
  /** Asked for with each read, and never waited for: the longest header that can follow. */
  private static final int READ_AHEAD = 21;

  /** A block of an LZ4 frame, with what is around it. */
  private static final int MOST_ON_TRUST = 4 * 1024 * 1024 + 1024;

  private static final int GROWTH = 4;

  private final Source source;
  private final Scratch scratch = new Scratch();

  /** Holds a header and what came with it between blocks, so that the scratch can go back. */
  private final byte[] resting = new byte[2 * READ_AHEAD];

  private byte[] bytes = resting;
  private int start;
  private int end;

  /** The position up to which the source has said that it can be read without waiting. */
  private long promised;

  /** What the source threw while it was read ahead, for when those bytes are needed. */
  private @Nullable IOException postponed;

  Window(Source source) {
    this.source = source;
  }

  /** Where the window starts in the stream. */
  long position() {
    return source.position() - size();
  }

  int size() {
    return end - start;
  }

  /** Waits until the window has {@code size} bytes. Returns false if the source ends first. */
  boolean fill(int size) throws IOException {
    if (size <= size()) {
      return true;
    }
    if (postponed != null) {
      throw postponed;
    }
    // Room grows with the bytes that come, so that a header's word alone costs little.
    for (int step = MOST_ON_TRUST; step < size; step *= GROWTH) {
      if (!fill(step)) {
        return false;
      }
    }
    makeRoom(size + READ_AHEAD);
    while (size() < size) {
      int count = source.readSome(bytes, end, size + READ_AHEAD - size());
      if (count < 0) {
        return false;
      }
      end += count;
      source.checkpoint();
    }
    return true;
  }

  /** Fills the window only if that needs no waiting, and returns whether it has the size now. */
  boolean fillIfAtHand(int size) {
    if (size <= size()) {
      return true;
    }
    long wanted = position() + size;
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

  /** Forgets the first bytes. Regions that were taken of the window are void from here on. */
  void drop(int count) {
    start += count;
    if (bytes.length > resting.length && size() <= resting.length) {
      moveTo(resting);
    }
  }

  /** Gives back the scratch, as the last call of all. */
  void release() {
    drop(size());
  }

  int byteAt(int at) {
    return bytes[start + at] & 0xFF;
  }

  int littleEndianAt(int at) {
    return Words.littleEndian(bytes, start + at);
  }

  int bigEndianAt(int at) {
    return Integer.reverseBytes(littleEndianAt(at));
  }

  /** Whether the bytes from {@code at} agree with the magic, as far as there are any. */
  boolean agreesWith(byte[] magic, int at) {
    int length = Math.min(magic.length, size() - at);
    return Arrays.equals(bytes, start + at, start + at + length, magic, 0, length);
  }

  /** A range that is valid until the window is next filled or dropped. */
  Region region(int at, int size) {
    return Region.of(bytes, start + at, size);
  }

  /** A copy of the first bytes, up to {@code most}. */
  byte[] head(int most) {
    return Arrays.copyOfRange(bytes, start, start + Math.min(most, size()));
  }

  private void makeRoom(int length) {
    if (length > bytes.length) {
      moveTo(scratch.take(length));
    } else if (length > bytes.length - start) {
      moveToFrontOf(bytes);
    }
  }

  private void moveTo(byte[] other) {
    byte[] old = bytes;
    moveToFrontOf(other);
    if (postponed == null) {
      scratch.giveBack(old);
    }
  }

  private void moveToFrontOf(byte[] target) {
    System.arraycopy(bytes, start, target, 0, size());
    bytes = target;
    end = size();
    start = 0;
  }
}
