package io.pleat.internal.lz4;

import io.pleat.internal.buffer.OnHeap;
import io.pleat.internal.buffer.Region;
import net.jpountz.xxhash.StreamingXXHash32;
import net.jpountz.xxhash.XXHashFactory;

/** lz4-java's xxHash32. An instance hashes bytes that come in parts. Not thread-safe. */
public final class JavaXxHash32 {
  private static final XXHashFactory SAFE = XXHashFactory.safeInstance();

  private final StreamingXXHash32 running;

  /** Starts with no bytes. */
  public JavaXxHash32(int seed) {
    running = SAFE.newStreamingHash32(seed);
  }

  /** Hashes bytes that are all at hand. */
  public static int of(Region bytes, int seed) {
    Region from = OnHeap.toRead(bytes);
    return SAFE.hash32().hash(OnHeap.array(from), from.offset(), from.length(), seed);
  }

  /** Adds bytes, which may be none, and returns the hash of all so far. */
  public int update(Region bytes) {
    Region from = OnHeap.toRead(bytes);
    running.update(OnHeap.array(from), from.offset(), from.length());
    return running.getValue();
  }
}
