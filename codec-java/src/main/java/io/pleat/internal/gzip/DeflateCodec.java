package io.pleat.internal.gzip;

import io.pleat.internal.buffer.BlockCodec;
import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.devices.EngineChoice;
import io.pleat.internal.devices.Route;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import java.util.List;

/** Raw deflate of whole blocks, with no header and no checksum. Thread-safe. */
public abstract class DeflateCodec implements BlockCodec {
  /** A match of 258 bytes takes at least two bits. */
  public static final int MAX_EXPANSION = 1032;

  private final DeflateLevel level;

  DeflateCodec(DeflateLevel level) {
    this.level = level;
  }

  /**
   * Loads the native library and starts the devices, if this is their first use.
   *
   * @param hostLevel the level to write at, unless the settings name one
   * @throws IllegalStateException if an engine that the settings name cannot start
   */
  public static DeflateCodec of(Settings settings, DeflateLevel hostLevel) {
    DeflateLevel level = settings.deflateLevel().orElse(hostLevel);
    return EngineChoice.isJava(settings)
        ? new JavaDeflateCodec(level)
        : new NativeDeflateCodec(level, Route.start(settings.engine(), level));
  }

  /**
   * Returns a codec for the blocks of one stream. Once a device has refused that stream's input, it
   * is not offered the rest.
   */
  abstract DeflateCodec forStream();

  /** Returns an inflater for one stream. It takes its memory at once. */
  abstract StreamingInflater newInflater();

  /** Returns the piece's size, or a status. */
  abstract long encode(Region raw, int history, Region out, boolean last);

  /** Fills {@code sizes}, which has a place for each of one or more blocks. */
  abstract void encodeEach(Region raw, int blockSize, Region out, int stride, int[] sizes)
      throws BlockException;

  /** Returns the bytes taken in the high half and those made in the low, or a status. */
  abstract long decode(Region in, Region out);

  /** The level that this codec writes at. */
  public final DeflateLevel level() {
    return level;
  }

  /** Room that is always enough for {@link #compress}, for up to 1 GiB. */
  public static int maxCompressedSize(int rawSize) {
    return rawSize + rawSize / 1000 + 32;
  }

  @Override
  public final int roomFor(int rawSize) {
    return maxCompressedSize(rawSize);
  }

  @Override
  public final int maxRatio() {
    return MAX_EXPANSION;
  }

  /** Writes one whole stream. */
  @Override
  public final int compress(Region raw, Region out) throws BlockException {
    return compress(raw, out, /* last= */ true);
  }

  /**
   * Compresses a piece that refers to no earlier bytes and ends on a byte, so that pieces laid end
   * to end are one deflate stream. All of {@code out} may be overwritten.
   *
   * @param raw may be empty
   * @param last whether the piece ends the stream; else it holds no final block
   * @return the piece's size, or {@link #NO_ROOM}
   */
  public int compress(Region raw, Region out, boolean last) throws BlockException {
    return compress(raw, 0, out, last);
  }

  /**
   * The same for the bytes after the first {@code history}, of at most 32 KiB, to which the piece
   * may refer. A device does not use them.
   */
  public int compress(Region raw, int history, Region out, boolean last) throws BlockException {
    long result = encode(raw, history, out, last);
    return result == Status.NO_ROOM ? NO_ROOM : (int) Status.check(result);
  }

  /** The size that zlib gives the same piece at this level. */
  public int sizeByZlib(Region raw, int history) {
    return JavaDeflateCodec.sizeOf(raw, history, level);
  }

  /**
   * Compresses each {@code blockSize} bytes, and the rest, into a whole stream of its own. One call
   * lets a device work on them all at once.
   *
   * @param stride block {@code i} goes to {@code i * stride} in {@code out}, and has that much
   *     room, which is at least {@code maxCompressedSize(blockSize)}
   * @return the size of each
   */
  public int[] compressEach(Region raw, int blockSize, Region out, int stride)
      throws BlockException {
    int[] sizes = new int[(raw.length() + blockSize - 1) / blockSize];
    if (sizes.length > 0) {
      encodeEach(raw, blockSize, out, stride, sizes);
    }
    return sizes;
  }

  /** The stream may be followed by other bytes. */
  @Override
  public final int decompress(Region in, Region out) throws BlockException {
    return decompressFirst(in, out).produced();
  }

  /**
   * The same, and also says where the stream ends. It runs in software, since there is no checksum
   * by which to verify a device's output.
   */
  final Progress decompressFirst(Region in, Region out) throws BlockException {
    return new Progress(Status.check(decode(in, out)));
  }

  /**
   * Decodes whole streams whose sizes and CRC-32s are known, end to end into {@code out}, and
   * checks them. Nothing is written beyond the sum of their raw sizes.
   *
   * @throws DamagedBlockException for the first that is damaged
   */
  public abstract void decompressChecked(Region in, List<CheckedBlock> blocks, Region out)
      throws BlockException;
}
