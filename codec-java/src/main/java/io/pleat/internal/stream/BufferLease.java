package io.pleat.internal.stream;

import io.pleat.internal.buffer.ArrayPool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gets one stream its buffers, and recycles them where that is certain to be safe. A fresh buffer
 * for every stream would cost a twelfth of the round trip, in zeroing and in cache misses.
 *
 * <p>Streams are not thread-safe, but hosts do close them from another thread, to cancel a task. If
 * the buffer then went to a second stream, a late write would change that one's bytes before they
 * got their checksum. So a thread {@linkplain #claim claims} the stream before it touches a buffer,
 * and once two threads have, nothing is recycled any more.
 */
public final class BufferLease {
  /** The largest size that is pooled. With its spare bytes it still fits one of G1's regions. */
  public static final int LARGEST_POOLED = 1020 * 1024;

  // Most shuffle streams are tiny and the rest are long, so few sizes waste the least copying.
  private static final List<ArrayPool> POOLS =
      List.of(
          poolOf(4),
          poolOf(32),
          poolOf(128),
          poolOf(256),
          poolOf(512),
          poolOf(LARGEST_POOLED / 1024));

  // Read without the lock: a thread can find itself here only after its own claim.
  private @Nullable Thread user;
  private boolean shared;

  BufferLease() {}

  /** Whether this thread may touch the stream's buffer. */
  private boolean isClaimed() {
    return Thread.currentThread().equals(user);
  }

  /** Lets this thread touch the buffer that the stream has from now on. */
  void claim() {
    if (!isClaimed()) {
      synchronized (this) {
        shared |= user != null;
        user = Thread.currentThread();
      }
    }
  }

  /**
   * Returns an array with room for {@code size} bytes and {@link FrameReader#SPARE_BYTES} more,
   * with whatever its last user left in it.
   */
  public byte[] take(int size) {
    int length = size + FrameReader.SPARE_BYTES;
    for (ArrayPool pool : POOLS) {
      if (length <= pool.arrayLength()) {
        return pool.lease();
      }
    }
    return new byte[length];
  }

  /** Takes back a buffer to which the stream no longer refers. */
  public void giveBack(byte[] buffer) {
    for (ArrayPool pool : POOLS) {
      if (buffer.length == pool.arrayLength() && isOnlyUser()) {
        pool.release(buffer);
      }
    }
  }

  // A thread that claims after this sees the stream without its buffer.
  synchronized boolean isOnlyUser() {
    return !shared && isClaimed();
  }

  private static ArrayPool poolOf(int kibibytes) {
    return new ArrayPool(kibibytes * 1024 + FrameReader.SPARE_BYTES);
  }
}
