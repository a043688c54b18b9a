package io.pleat.internal.gzip;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.stream.BufferLease;
import io.pleat.internal.stream.FrameReader;
import io.pleat.internal.stream.Signatures;
import io.pleat.internal.stream.Source;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The compressed bytes that have been read and not yet used.
 *
 * <p>An inflater cannot say beforehand how much it will take, so these readers read ahead. The
 * source gets a checkpoint after every read. A reader is therefore resumable if it changes nothing
 * until {@link #fillTo} has returned.
 */
final class Window {

  private static final int FIRST_READ = 4 * 1024;
  private static final int LONGEST_READ = 256 * 1024;

  /** Enough that the read of a piece brings the marker after it too. */
  private static final int LOOK_AHEAD = 256;

  private static final byte[] NO_BYTES = {};

  private final String format;
  private final Source source;
  private final long origin;
  private byte[] bytes = NO_BYTES;
  private int start;
  private int end;

  /** Takes the format's name for messages, and where in its file the source starts. */
  Window(String format, Source source, long origin) {
    this.format = format;
    this.source = source;
    this.origin = origin;
  }

  BufferLease buffers() {
    return source.buffers();
  }

  /** Where in the file the first unused byte is. */
  long position() {
    return origin + source.position() - available();
  }

  int available() {
    return end - start;
  }

  /** Reads until {@code count} bytes are available. Returns false if the source ends first. */
  boolean fillTo(int count) throws IOException {
    if (available() >= count) {
      return true;
    }
    // Reads lengthen with the stream, so that a short one takes a small array.
    long usual = Math.min(LONGEST_READ, Math.max(FIRST_READ, 4 * source.position()));
    int target = Math.max(count + LOOK_AHEAD, (int) usual);
    makeRoom(target);
    while (end < count) {
      int read = source.readSome(bytes, end, target - end);
      if (read < 0) {
        return false;
      }
      end += read;
      source.checkpoint();
    }
    return true;
  }

  /** The same for bytes that may not exist. It gives up where their lack would be a stall. */
  boolean fillIfThere(int count) throws IOException {
    return source.canWaitFor(count - available()) && fillTo(count);
  }

  /** As {@link #fillTo}, where the end of the source is an error. */
  void require(int count, String where) throws IOException {
    if (!fillTo(count)) {
      throw cutShort(where);
    }
  }

  void skip(int count) {
    start += count;
  }

  /**
   * The available bytes, little-endian, from index 0. Good until the next {@link #fillTo}, and
   * unmoved by {@link #skip}.
   */
  ByteBuffer view() {
    return ByteBuffer.wrap(bytes, start, available()).slice().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The first bytes, of which {@link FrameReader#SPARE_BYTES} may lie beyond those available. */
  Region region(int length) {
    return Region.of(bytes, start, length);
  }

  int byteAt(int index) {
    return bytes[start + index] & 0xFF;
  }

  /** The next four bytes as a big-endian number. */
  int takeBigEndianInt() {
    int value = ByteBuffer.wrap(bytes).getInt(start);
    skip(Integer.BYTES);
    return value;
  }

  /** The error for a source that has ended, after all that is available. */
  IOException cutShort(String where) {
    return Source.cutShort(format, position() + available(), where);
  }

  /** The error for a {@code part} of the stream, of which the {@code predicate} is said. */
  IOException damaged(String part, long position, @Nullable String predicate) {
    return new IOException(format + " " + part + " at byte " + position + " " + predicate);
  }

  /** The error for available bytes that are not what was {@code expected}. */
  IOException foreign(String expected) throws IOException {
    byte[] head = new byte[fillTo(Signatures.LENGTH) ? Signatures.LENGTH : available()];
    view().get(head);
    return Signatures.foreign(expected, position(), head);
  }

  void release() {
    buffers().giveBack(bytes);
    bytes = NO_BYTES;
    start = 0;
    end = 0;
  }

  private void makeRoom(int size) {
    byte[] old = bytes;
    if (old.length < size + FrameReader.SPARE_BYTES) {
      bytes = buffers().take(size);
      System.arraycopy(old, start, bytes, 0, available());
      buffers().giveBack(old);
    } else if (start > 0) {
      System.arraycopy(old, start, old, 0, available());
    }
    end -= start;
    start = 0;
  }
}
