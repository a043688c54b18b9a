package io.pleat.internal.buffer;

/**
 * Compresses and decompresses independent blocks of one format. Thread-safe.
 *
 * <p>A format's factory method chooses the native library or Java, so no call has to.
 */
public interface BlockCodec {
  /** What {@link #compress} returns in place of a size when the output does not fit. */
  int NO_ROOM = -1;

  /** An output size that is always enough for {@link #compress}. */
  int roomFor(int rawSize);

  /** The most raw bytes that one compressed byte can stand for. */
  int maxRatio();

  /**
   * Compresses a block, which may be empty. All of {@code out} may be overwritten.
   *
   * @return its size, or {@link #NO_ROOM}
   */
  int compress(Region raw, Region out) throws BlockException;

  /**
   * Decodes a block and returns its raw size. All of {@code out} may be overwritten.
   *
   * @throws BlockException if the block is malformed, cut short, or larger than {@code out}
   */
  int decompress(Region in, Region out) throws BlockException;
}
