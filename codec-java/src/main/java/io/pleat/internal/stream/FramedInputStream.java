package io.pleat.internal.stream;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Decompresses frames of a {@link Framing} that are laid end to end. Not thread-safe.
 *
 * <p>Damage is an {@link IOException} from {@code read} or {@code skip}, where Spark's retry looks
 * for it, and from every such call after that. It is never an {@link java.io.EOFException}.
 */
public final class FramedInputStream extends InputStream {
  private static final byte[] NO_BUFFER = {};

  private final Source source;
  private final FrameReader reader;
  private final BufferLease lease;

  // A stream that has ended or failed has no bytes left, so the fast paths need no other check.
  private byte[] buffer = NO_BUFFER;
  private int position;
  private int limit;
  private boolean borrowed;

  private boolean ended;
  private volatile boolean closed;
  private @Nullable Throwable failure;

  /** Reads nothing until bytes are asked for. */
  public FramedInputStream(Framing framing, InputStream in) {
    this((Function<Source, FrameReader>) framing::newReader, in);
  }

  /** The same, with a reader that is made for this one stream. */
  public FramedInputStream(Function<Source, FrameReader> newReader, InputStream in) {
    source = new Source(Objects.requireNonNull(in, "in"));
    lease = source.lease();
    reader = newReader.apply(source);
  }

  @Override
  public int read() throws IOException {
    lease.claim();
    if (position >= limit && !refill()) {
      return -1;
    }
    return buffer[position++] & 0xFF;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    lease.claim();
    if (position >= limit) {
      if (length == 0) {
        requireReadable();
        return 0;
      }
      int blockSize = nextBlock(bytes, offset, length);
      if (blockSize <= length) {
        return blockSize;
      }
    }
    int count = Math.min(length, available());
    if (count == 0) {
      requireReadable();
    }
    System.arraycopy(buffer, position, bytes, offset, count);
    position += count;
    return count;
  }

  /** Skips fewer bytes than asked only at the end. Skipped blocks are verified like any other. */
  @Override
  public long skip(long count) throws IOException {
    lease.claim();
    requireReadable();
    long skipped = 0;
    while (skipped < count && (position < limit || refill())) {
      int part = (int) Math.min(count - skipped, available());
      position += part;
      skipped += part;
    }
    return skipped;
  }

  /** Returns the bytes that are already decoded. Never touches the source and never throws. */
  @Override
  public int available() {
    return Math.max(0, limit - position);
  }

  /** Closes the source. Does nothing the second time. */
  @Override
  public void close() throws IOException {
    if (!closed) {
      closed = true;
      if (lease.isOnlyUser()) {
        release();
      } else {
        // Another thread may be reading. This sends it to the slow path, and leaves its buffer
        // alone.
        limit = 0;
      }
      source.close();
    }
  }

  private boolean refill() throws IOException {
    return nextBlock(NO_BUFFER, 0, 0) != FrameReader.END;
  }

  /**
   * Decodes the next block into the caller's range if it fits there, so that a short stream needs
   * no buffer at all, and otherwise into the buffer.
   *
   * @return the block's size, or -1 at the end
   */
  private int nextBlock(byte[] bytes, int offset, int length) throws IOException {
    requireReadable();
    try {
      int size = ended ? FrameReader.END : reader.fetchBlock();
      if (size == FrameReader.END) {
        release();
      } else if (size <= length) {
        decodeForCaller(bytes, offset, size);
      } else {
        decodeIntoBuffer(size);
      }
      return size;
    } catch (Throwable e) {
      failure = e;
      dropBuffer();
      throw e;
    }
  }

  private void decodeForCaller(byte[] bytes, int offset, int size) throws IOException {
    try {
      reader.decodeBlock(bytes, offset);
    } catch (IOException e) {
      Arrays.fill(bytes, offset, offset + size, (byte) 0);
      throw e;
    }
  }

  private void decodeIntoBuffer(int size) throws IOException {
    byte[] lent = reader.lendBlock();
    if (lent != null) {
      giveBackBuffer();
      buffer = lent;
      borrowed = true;
    } else {
      if (borrowed || buffer.length < size) {
        giveBackBuffer();
        buffer = lease.take(size);
      }
      reader.decodeBlock(buffer, 0);
    }
    position = 0;
    limit = size;
  }

  private void release() {
    giveBackBuffer();
    if (!ended && failure == null && lease.isOnlyUser()) {
      reader.release();
    }
    ended = true;
  }

  private void giveBackBuffer() {
    boolean own = !borrowed;
    byte[] old = dropBuffer();
    if (own) {
      lease.giveBack(old);
    }
  }

  private void requireReadable() throws IOException {
    if (closed) {
      throw new IOException("Pleat input stream is closed");
    }
    if (failure != null) {
      throw new IOException("Pleat input stream cannot go on after " + failure, failure);
    }
  }

  private byte[] dropBuffer() {
    byte[] old = buffer;
    buffer = NO_BUFFER;
    position = 0;
    limit = 0;
    borrowed = false;
    return old;
  }
}
