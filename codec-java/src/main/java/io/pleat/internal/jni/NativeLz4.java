package io.pleat.internal.jni;

import io.pleat.internal.buffer.Region;

/**
 * The native calls for LZ4. Each base, offset and length are those of a {@link Region}, and a
 * negative result is a {@link io.pleat.internal.buffer.Status}.
 */
public final class NativeLz4 {
  private NativeLz4() {}

  /** Compresses one block, and returns its size. */
  public static native long compress(
      Object src, int srcOffset, int srcLength, Object dst, int dstOffset, int dstLength);

  /** Decodes one block after the first {@code history} bytes of the target. Returns its size. */
  public static native long decompress(
      Object src,
      int srcOffset,
      int srcLength,
      Object dst,
      int dstOffset,
      int dstLength,
      int history,
      int variant,
      int isaCeiling);

  /**
   * Decodes the blocks of a table that {@code Lz4Batch} lays out, and writes their sizes and hashes
   * into it. Returns how many blocks, from the first, were sound.
   */
  public static native long decompressEach(
      Object src,
      int srcOffset,
      int srcLength,
      Object dst,
      int dstOffset,
      int dstLength,
      int[] table,
      int count,
      boolean hash,
      int seed,
      int variant,
      int isaCeiling);

  /** Returns the xxHash32 of a range, unsigned. */
  public static native long xxHash32(Object src, int srcOffset, int srcLength, int seed);

  /** The length of the state that {@link #xxHash32Update} needs. */
  public static native int xxHash32Words();

  /** Adds a range to a running xxHash32, and returns the hash so far, unsigned. */
  public static native long xxHash32Update(
      long[] state, boolean fresh, int seed, Object src, int srcOffset, int srcLength);
}
