package io.pleat.internal.stream;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/**
 * The compressed side of an input stream: counts its bytes and keeps its reads few.
 *
 * <p>Spark hands codecs unbuffered files, where each read is a system call. The read that fetches a
 * body therefore also asks for the next header, but does not wait for it.
 */
public final class Source {
  /** The room that {@link #readFully} needs after the bytes that are asked for. */
  public static final int READ_AHEAD = 32;

  private final InputStream in;
  private final boolean pushed;
  private final byte[] ahead = new byte[READ_AHEAD];
  private final BufferLease lease = new BufferLease();
  private int aheadStart;
  private int aheadEnd;
  private long fetched;
  private long checkpoint;
  private long needed;

  /** Reads nothing until bytes are asked for. */
  public Source(InputStream in) {
    this(in, /* pushed= */ false);
  }

  private Source(InputStream in, boolean pushed) {
    this.in = in;
    this.pushed = pushed;
  }

  /** A source that is never told that its input has ended, and knows how much is available. */
  public static Source pushed(InputStream in) {
    return new Source(in, /* pushed= */ true);
  }

  /** Whether a reader may wait for so many more bytes without being sure that they exist. */
  boolean canWaitFor(int count) {
    return !pushed || count <= available();
  }

  /** Gives pooled arrays to a reader that keeps some from one block to the next. */
  BufferLease buffers() {
    lease.claim();
    return lease;
  }

  BufferLease lease() {
    return lease;
  }

  /** The position of the next byte, from the start of the stream. */
  public long position() {
    return fetched - (aheadEnd - aheadStart);
  }

  /**
   * Says that the reader's fields now describe exactly the bytes taken so far. A reader changes the
   * fields that outlive a read only together with this call, so that where input is pushed and runs
   * out, {@link FrameReader#fetchBlock} can be called again from here when more has come.
   */
  public void checkpoint() {
    checkpoint = position();
  }

  /** Forgets the bytes after the last checkpoint, and returns its position. */
  public long rewind() {
    fetched = checkpoint;
    aheadStart = 0;
    aheadEnd = 0;
    return checkpoint;
  }

  /** The position up to which the last read of the stream needed bytes before it could return. */
  public long needed() {
    return needed;
  }

  /** How many bytes can be read without waiting, as far as the stream can tell. */
  int available() {
    int buffered = aheadEnd - aheadStart;
    try {
      return (int) Math.min(Integer.MAX_VALUE, (long) buffered + Math.max(0, in.available()));
    } catch (IOException e) {
      // A stream that is really broken says so at the next read.
      return buffered;
    }
  }

  /** Returns the next byte, or -1 at the end. */
  public int readByte() throws IOException {
    if (aheadStart == aheadEnd) {
      needed = fetched + 1;
      int count = fetch(ahead, 0, READ_AHEAD);
      if (count < 0) {
        return -1;
      }
      aheadStart = 0;
      aheadEnd = count;
    }
    return ahead[aheadStart++] & 0xFF;
  }

  /**
   * Reads {@code length} bytes to the start of {@code into}, and may overwrite {@link #READ_AHEAD}
   * more.
   *
   * @return false if the stream ended first
   */
  public boolean readFully(byte[] into, int length) throws IOException {

    needed = position() + length;
    int filled = takeAhead(into, 0, length);
    while (filled < length) {
      int count = fetch(into, filled, length - filled + READ_AHEAD);
      if (count < 0) {
        return false;
      }
      filled += count;
    }
    if (filled > length) {
      aheadStart = 0;
      aheadEnd = filled - length;
      System.arraycopy(into, length, ahead, 0, aheadEnd);
    }
    return true;
  }

  /**
   * Reads what is there, and waits only if nothing is.
   *
   * @param length positive
   * @return a positive count, or -1 at the end
   */
  int readSome(byte[] into, int offset, int length) throws IOException {
    if (aheadStart < aheadEnd) {
      return takeAhead(into, offset, length);
    }
    needed = fetched + 1;
    return fetch(into, offset, length);
  }

  /** The error for a source that has just ended, {@code where} a {@code format} stream cannot. */
  public IOException cutShort(String format, String where) {
    return cutShort(format, position(), where);
  }

  /** The same for a reader that counts its positions from somewhere else. */
  static IOException cutShort(String format, long position, String where) {
    return new IOException(
        format
            + " stream is cut short at byte "
            + position
            + ", "
            + where
            + "; the file or the transfer is incomplete");
  }

  void close() throws IOException {
    in.close();
  }

  private int takeAhead(byte[] into, int offset, int length) {
    int count = Math.min(length, aheadEnd - aheadStart);
    System.arraycopy(ahead, aheadStart, into, offset, count);
    aheadStart += count;
    return count;
  }

  /** Returns a positive count, or -1 at the end. */
  private int fetch(byte[] into, int offset, int length) throws IOException {
    try {
      int count = in.read(into, offset, length);
      if (count == 0) {
        // Asking again could spin for ever; the single-byte read has to wait or end.
        int next = in.read();
        into[offset] = (byte) next;
        count = next < 0 ? -1 : 1;
      }
      fetched += Math.max(count, 0);
      return count;
    } catch (EOFException e) {
      // Spark's deserializers take an EOFException for a clean end, and would drop the rest.
      throw new IOException("Pleat's source was cut short at byte " + fetched + ": " + e, e);
    }
  }
}
