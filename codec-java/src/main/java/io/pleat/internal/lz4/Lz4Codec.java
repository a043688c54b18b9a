package io.pleat.internal.lz4;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.DamagedBlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.devices.EngineChoice;
import io.pleat.internal.jni.NativeLz4;
import io.pleat.internal.metrics.Counters;
import io.pleat.internal.metrics.Counters.Direction;
import io.pleat.internal.settings.Settings;

/**
 * Bare LZ4 blocks: liblz4's or lz4-java's encoder, and Pleat's decoders. Stateless and thread-safe.
 */
public final class Lz4Codec {
  /** What {@link #compress} returns in place of a size when the output does not fit. */
  public static final int NO_ROOM = -1;

  /** A byte of LZ4 stands for no more raw bytes than this. */
  public static final int MAX_EXPANSION = 255;

  private final boolean inJava;
  private final int isaCeiling;
  private final int variant;

  /**
   * Loads the native library if this is its first use.
   *
   * @throws IllegalStateException if it cannot be loaded and the settings name a native engine
   */
  public Lz4Codec(Settings settings) {
    this(settings, Lz4Variant.ADAPTIVE);
  }

  /** Forces a variant of the decoder, for tests and benchmarks. */
  public Lz4Codec(Settings settings, Lz4Variant variant) {
    inJava = EngineChoice.isJava(settings);
    isaCeiling = settings.isaCeilingCode();
    this.variant = variant.code();
  }

  /** Room that is always enough for {@link #compress}. */
  public static int maxCompressedSize(int rawSize) {
    return rawSize + rawSize / 255 + 16;
  }

  /** Compresses a block, which may be empty. Returns its size, or {@link #NO_ROOM}. */
  public int compress(Region raw, Region out) throws BlockException {
    long result =
        inJava
            ? JavaLz4.compress(raw, out)
            : NativeLz4.compress(
                raw.base(), raw.offset(), raw.length(), out.base(), out.offset(), out.length());
    int size = result == Status.NO_ROOM ? NO_ROOM : (int) Status.check(result);
    // A caller stores what does not fit.
    Counters.countLz4(
        inJava, Direction.COMPRESS, 1, raw.length(), size == NO_ROOM ? raw.length() : size);
    return size;
  }

  /**
   * Decodes a block that takes all of {@code in}, and returns its size. All of {@code out} may be
   * overwritten.
   *
   * @throws BlockException if the block is malformed or larger than {@code out}
   */
  public int decompress(Region in, Region out) throws BlockException {
    return decompressLinked(in, out, 0);
  }

  /**
   * Decodes a block that may refer to the first {@code history} bytes of {@code out}, to just after
   * them, and returns its size.
   */
  public int decompressLinked(Region in, Region out, int history) throws BlockException {
    long size =
        Status.check(
            inJava
                ? JavaLz4.decompress(in, out, history)
                : NativeLz4.decompress(
                    in.base(),
                    in.offset(),
                    in.length(),
                    out.base(),
                    out.offset(),
                    out.length(),
                    history,
                    variant,
                    isaCeiling));
    Counters.countLz4(inJava, Direction.DECOMPRESS, 1, size, in.length());
    return (int) size;
  }

  /**
   * Decodes independent blocks, natively two at a time in one loop, which is faster.
   *
   * @throws DamagedBlockException for the first that is malformed or larger than its room
   */
  public void decompressEach(Region in, Lz4Batch blocks, Region out) throws BlockException {
    decompressEach(in, blocks, out, /* hash= */ false, 0);
  }

  /** As {@link #decompressEach}, and also gives the xxHash32 of each block's raw bytes. */
  public void decompressAndHashEach(Region in, Lz4Batch blocks, Region out, int seed)
      throws BlockException {
    decompressEach(in, blocks, out, /* hash= */ true, seed);
  }

  /** The xxHash32 of bytes that are all at hand. */
  public int hash(Region bytes, int seed) throws BlockException {
    return inJava
        ? JavaXxHash32.of(bytes, seed)
        : (int)
            Status.check(NativeLz4.xxHash32(bytes.base(), bytes.offset(), bytes.length(), seed));
  }

  /** Starts an xxHash32 of bytes that come in parts. */
  public XxHash32 newHash(int seed) {
    return new XxHash32(inJava, seed);
  }

  private void decompressEach(Region in, Lz4Batch blocks, Region out, boolean hash, int seed)
      throws BlockException {
    int sound =
        (int)
            Status.check(
                inJava
                    ? decompressEachInJava(in, blocks, out, hash, seed)
                    : NativeLz4.decompressEach(
                        in.base(),
                        in.offset(),
                        in.length(),
                        out.base(),
                        out.offset(),
                        out.length(),
                        blocks.table(),
                        blocks.count(),
                        hash,
                        seed,
                        variant,
                        isaCeiling));
    if (sound < blocks.count()) {
      // The raw size of the block that failed is its status.
      throw new DamagedBlockException(sound, Status.describe(blocks.rawSize(sound)));
    }
    Counters.countLz4(
        inJava, Direction.DECOMPRESS, sound, blocks.totalRawSize(), blocks.totalSize());
  }

  private static int decompressEachInJava(
      Region in, Lz4Batch blocks, Region out, boolean hash, int seed) {
    for (int i = 0; i < blocks.count(); i++) {
      Region data = blocks.dataIn(in, i);
      Region room = blocks.roomIn(out, i);
      int size = blocks.isStored(i) ? JavaLz4.copy(data, room) : JavaLz4.decompress(data, room, 0);
      blocks.settle(i, size, hash && size >= 0 ? JavaXxHash32.of(room.slice(0, size), seed) : 0);
      if (size < 0) {
        return i;
      }
    }
    return blocks.count();
  }
}
