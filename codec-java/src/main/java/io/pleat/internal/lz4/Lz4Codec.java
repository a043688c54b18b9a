package io.pleat.internal.lz4;

import io.pleat.internal.buffer.BlockCodec;
import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.DamagedBlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.devices.EngineChoice;
import io.pleat.internal.metrics.Counters;
import io.pleat.internal.metrics.Counters.Direction;
import io.pleat.internal.settings.Settings;

/** Bare LZ4 blocks, and the xxHash32 that their framings use. Stateless and thread-safe. */
public abstract class Lz4Codec implements BlockCodec {
  /** A byte of LZ4 stands for no more raw bytes than this. */
  public static final int MAX_EXPANSION = 255;

  private final Counters.Work work;

  Lz4Codec(Counters.Work work) {
    this.work = work;
  }

  /**
   * Loads the native library if this is its first use.
   *
   * @throws IllegalStateException if it cannot be loaded and the settings name a native engine
   */
  public static Lz4Codec of(Settings settings) {
    return of(settings, Lz4Variant.ADAPTIVE);
  }

  /** Forces a variant of the native decoder, for tests and benchmarks. */
  public static Lz4Codec of(Settings settings, Lz4Variant variant) {
    return EngineChoice.isJava(settings)
        ? new JavaLz4Codec()
        : new NativeLz4Codec(settings, variant);
  }

  /** Room that is always enough for {@link #compress}. */
  public static int maxCompressedSize(int rawSize) {
    return rawSize + rawSize / 255 + 16;
  }

  /** Returns the block's size, or a status. */
  abstract long encode(Region raw, Region out);

  /** Returns the decoded size, or a status. */
  abstract long decode(Region in, Region out, int history);

  /** Fills in the batch, and returns how many blocks from the first are sound, or a status. */
  abstract long decodeEach(Region in, Lz4Batch blocks, Region out, boolean hash, int seed);

  /** The xxHash32 of bytes that are all at hand. */
  public abstract int hash(Region bytes, int seed) throws BlockException;

  /** Starts an xxHash32 of bytes that come in parts. */
  public abstract XxHash32 newHash(int seed);

  /** A running checksum. Not thread-safe. */
  public interface XxHash32 {
    /** Adds bytes, which may be none, and returns the hash of all so far. */
    int update(Region bytes) throws BlockException;
  }

  @Override
  public final int roomFor(int rawSize) {
    return maxCompressedSize(rawSize);
  }

  @Override
  public final int maxRatio() {
    return MAX_EXPANSION;
  }

  @Override
  public final int compress(Region raw, Region out) throws BlockException {
    long result = encode(raw, out);
    int size = result == Status.NO_ROOM ? NO_ROOM : (int) Status.check(result);
    // A block that does not fit is counted at its raw size, since the caller will store it.
    work.add(Direction.COMPRESS, 1, raw.length(), size == NO_ROOM ? raw.length() : size);
    return size;
  }

  /** The block must take all of {@code in}. */
  @Override
  public final int decompress(Region in, Region out) throws BlockException {
    return decompressLinked(in, out, 0);
  }

  /**
   * Decodes a block that may refer to the first {@code history} bytes of {@code out}, to just after
   * them, and returns its size.
   */
  public final int decompressLinked(Region in, Region out, int history) throws BlockException {
    int size = (int) Status.check(decode(in, out, history));
    work.add(Direction.DECOMPRESS, 1, size, in.length());
    return size;
  }

  /**
   * Decodes independent blocks. The native decoder interleaves two at a time, which is faster.
   *
   * @throws DamagedBlockException for the first that is malformed or larger than its room
   */
  public final void decompressEach(Region in, Lz4Batch blocks, Region out) throws BlockException {
    check(blocks, decodeEach(in, blocks, out, /* hash= */ false, 0));
  }

  /** As {@link #decompressEach}, and also gives the xxHash32 of each block's raw bytes. */
  public final void decompressAndHashEach(Region in, Lz4Batch blocks, Region out, int seed)
      throws BlockException {
    check(blocks, decodeEach(in, blocks, out, /* hash= */ true, seed));
  }

  private void check(Lz4Batch blocks, long result) throws BlockException {
    int sound = (int) Status.check(result);
    if (sound < blocks.count()) {
      // The raw size of the block that failed is its status.
      throw new DamagedBlockException(sound, Status.describe(blocks.rawSize(sound)));
    }
    work.add(Direction.DECOMPRESS, sound, blocks.totalRawSize(), blocks.totalSize());
  }
}
