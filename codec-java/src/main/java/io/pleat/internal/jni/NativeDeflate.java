package io.pleat.internal.jni;

import io.pleat.internal.buffer.Region;

/**
 * The native calls for deflate. Each base, offset and length are those of a {@link Region}, and a
 * negative result is a {@link io.pleat.internal.buffer.Status}. A {@code route} is the code of a
 * {@link io.pleat.internal.devices.Route}, which must settle the result.
 */
public final class NativeDeflate {
  /** The bit in the result of {@link #inflate} that says that the stream has ended. */
  public static final long FINISHED = 1L << 31;

  private NativeDeflate() {}

  /** Compresses the bytes after the {@code history} to one piece, and returns its size. */
  public static native long compress(
      Object src,
      int srcOffset,
      int srcLength,
      int history,
      Object dst,
      int dstOffset,
      int dstLength,
      boolean last,
      int route);

  /** Compresses one or more blocks, and fills {@code sizes}, which has a place for each. */
  public static native long compressEach(
      Object src,
      int srcOffset,
      int srcLength,
      int blockSize,
      Object dst,
      int dstOffset,
      int dstLength,
      int stride,
      int[] sizes,
      int route);

  /** Decodes one stream. Returns the bytes taken in the high half and those made in the low. */
  public static native long decompress(
      Object src, int srcOffset, int srcLength, Object dst, int dstOffset, int dstLength);

  /**
   * Decodes one or more streams, end to end.
   *
   * @param blocks for each, its offset in the source, its size, its raw size and its CRC-32
   * @return the status of the first that is damaged, or 0, in the lowest byte, and above that how
   *     many come before it
   */
  public static native long decompressChecked(
      Object src,
      int srcOffset,
      int srcLength,
      int[] blocks,
      Object dst,
      int dstOffset,
      int dstLength,
      int route);

  /**
   * The literals, two at most, that {@link #inflate} holds back at the end of a stream that is cut
   * short: the first in the lowest byte, then the second, then their count. Or a status.
   */
  public static native long heldLiterals(byte[] state);

  /** The length of the state that {@link #inflate} needs. */
  public static native int inflaterSize();

  /**
   * Decodes part of a stream. Returns as {@link #decompress} does, perhaps with {@link #FINISHED}.
   */
  public static native long inflate(
      byte[] state,
      boolean fresh,
      Object src,
      int srcOffset,
      int srcLength,
      Object dst,
      int dstOffset,
      int dstLength);
}
