package io.pleat.internal.stream;

import java.io.InputStream;

/** Pushed bytes as a stream that can go back. It never ends: it throws {@link Starved} instead. */
final class PushedInput extends InputStream {
  /** Unwinds a reader whose input has run out for now. */
  static final class Starved extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Starved() {
      super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    }
  }

  private final ByteQueue queue = new ByteQueue();

  /** The position of the queue's first byte, and how many of its bytes have been read. */
  private long start;

  private int taken;

  void push(byte[] bytes, int offset, int length) {
    queue.write(bytes, offset, length);
  }

  /** The position after the last byte that was pushed. */
  long end() {
    return start + queue.size();
  }

  /** Reads from this position again, and forgets what is before it. */
  void restartAt(long position) {
    queue.drop((int) (position - start));
    start = position;
    taken = 0;
  }

  @Override
  public int available() {
    return queue.size() - taken;
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) == 1 ? one[0] & 0xFF : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    if (taken == queue.size()) {
      throw new Starved();
    }
    int count = queue.peek(taken, into, offset, length);
    taken += count;
    return count;
  }
}
