package io.pleat.internal.lz4;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.jni.NativeLz4;
import org.jspecify.annotations.Nullable;

/** The checksum of LZ4's framings, of bytes that come in parts. Not thread-safe. */
public final class XxHash32 {
  private final long[] state;
  private final int seed;

  /** Null where the native library does the work. */
  private final @Nullable JavaXxHash32 plain;

  private boolean fresh = true;

  XxHash32(boolean inJava, int seed) {
    this.seed = seed;
    state = new long[inJava ? 0 : NativeLz4.xxHash32Words()];
    plain = inJava ? new JavaXxHash32(seed) : null;
  }

  /** Adds bytes, which may be none, and returns the hash of all so far. */
  public int update(Region bytes) throws BlockException {
    if (plain != null) {
      return plain.update(bytes);
    }
    long hash =
        Status.check(
            NativeLz4.xxHash32Update(
                state, fresh, seed, bytes.base(), bytes.offset(), bytes.length()));
    fresh = false;
    return (int) hash;
  }
}
