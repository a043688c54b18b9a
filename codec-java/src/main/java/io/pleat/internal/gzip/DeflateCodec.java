package io.pleat.internal.gzip;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.DamagedBlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.devices.EngineChoice;
import io.pleat.internal.devices.Route;
import io.pleat.internal.jni.NativeDeflate;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;

/** Raw deflate of whole blocks, with no header and no checksum. Thread-safe. */
public final class DeflateCodec {
  /** What a call returns in place of a size when the output does not fit. */
  public static final int NO_ROOM = -1;

  private static final int FIELDS_OF_A_BLOCK = 4;

  private final DeflateLevel level;
  private final boolean inJava;
  private final Route route;

  /**
   * Loads the native library and starts the devices, if this is their first use.
   *
   * @param hostLevel the level to write at, unless the settings name one
   * @throws IllegalStateException if an engine that the settings name cannot start
   */
  public DeflateCodec(Settings settings, DeflateLevel hostLevel) {
    level = settings.deflateLevel().orElse(hostLevel);
    inJava = EngineChoice.isJava(settings);
    route = inJava ? Route.SOFTWARE : Route.start(settings.engine(), level);
  }

  private DeflateCodec(DeflateCodec shared) {
    level = shared.level;
    inJava = shared.inJava;
    route = shared.route.forStream();
  }

  /**
   * Returns a codec for the blocks of one stream. Once a device has proved unable to take that
   * stream's input, it is not offered the rest.
   */
  public DeflateCodec forStream() {
    return new DeflateCodec(this);
  }

  /** Returns an inflater on this codec's engine, for one stream. It takes its memory at once. */
  public StreamingInflater newInflater() {
    return StreamingInflater.lease(inJava);
  }

  /** The level that this codec writes at. */
  public DeflateLevel level() {
    return level;
  }

  /** Room that is always enough for {@link #compress}, for up to 1 GiB. */
  public static int maxCompressedSize(int rawSize) {
    return rawSize + rawSize / 1000 + 32;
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
    long result =
        inJava
            ? JavaDeflate.compress(raw, history, out, last, level)
            : route.settle(
                NativeDeflate.compress(
                    raw.base(),
                    raw.offset(),
                    raw.length(),
                    history,
                    out.base(),
                    out.offset(),
                    out.length(),
                    last,
                    route.code()));
    return result == Status.NO_ROOM ? NO_ROOM : (int) Status.check(result);
  }

  /** The size that zlib gives the same piece at this level. */
  public int sizeByZlib(Region raw, int history) {
    return JavaDeflate.sizeOf(raw, history, level);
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
    if (inJava) {
      for (int i = 0; i < sizes.length; i++) {
        Region block = raw.slice(i * blockSize, Math.min(blockSize, raw.length() - i * blockSize));
        Region room = out.slice(i * stride, stride);
        sizes[i] =
            (int) Status.check(JavaDeflate.compress(block, 0, room, /* last= */ true, level));
      }
    } else if (sizes.length > 0) {
      Region to = out.slice(0, sizes.length * stride);
      Status.check(
          route.settle(
              NativeDeflate.compressEach(
                  raw.base(),
                  raw.offset(),
                  raw.length(),
                  blockSize,
                  to.base(),
                  to.offset(),
                  to.length(),
                  stride,
                  sizes,
                  route.code())));
    }
    return sizes;
  }

  /**
   * Decodes one whole stream, which may be followed by other bytes. With no checksum to hold a
   * device to, this runs in software. All of {@code out} may be overwritten.
   *
   * @throws BlockException if the stream is malformed, cut short, or larger than {@code out}
   */
  public Progress decompress(Region in, Region out) throws BlockException {
    return new Progress(
        Status.check(
            inJava
                ? JavaDeflate.decompress(in, out)
                : NativeDeflate.decompress(
                    in.base(), in.offset(), in.length(), out.base(), out.offset(), out.length())));
  }

  /**
   * Decodes whole streams whose sizes and CRC-32s are known, end to end into {@code out}, and
   * checks them. Nothing is written beyond the sum of their raw sizes.
   *
   * @throws DamagedBlockException for the first that is damaged
   */
  public void decompressChecked(Region in, List<CheckedBlock> blocks, Region out)
      throws BlockException {
    if (inJava) {
      decompressCheckedInJava(in, blocks, out);
    } else if (!blocks.isEmpty()) {
      decompressCheckedNatively(in, blocks, out);
    }
  }

  private static void decompressCheckedInJava(Region in, List<CheckedBlock> blocks, Region out)
      throws DamagedBlockException {
    int done = 0;
    for (int i = 0; i < blocks.size(); i++) {
      CheckedBlock block = blocks.get(i);
      Region data = in.slice(block.offset(), block.size());
      int status =
          JavaDeflate.decompressChecked(data, out.slice(done, block.rawSize()), block.crc32());
      if (status != 0) {
        throw new DamagedBlockException(i, Status.describe(status));
      }
      done += block.rawSize();
    }
  }

  private void decompressCheckedNatively(Region in, List<CheckedBlock> blocks, Region out)
      throws BlockException {
    // The work is done on copies, so the call gets no more of either range than it needs.
    int start = in.length();
    for (CheckedBlock block : blocks) {
      Objects.checkFromIndexSize(block.offset(), block.size(), in.length());
      start = Math.min(start, block.offset());
    }
    int end = start;
    int rawSize = 0;
    IntBuffer table = IntBuffer.allocate(FIELDS_OF_A_BLOCK * blocks.size());
    for (CheckedBlock block : blocks) {
      table.put(block.offset() - start).put(block.size()).put(block.rawSize()).put(block.crc32());
      end = Math.max(end, block.offset() + block.size());
      rawSize = Math.addExact(rawSize, block.rawSize());
    }
    Region from = in.slice(start, end - start);
    Region to = out.slice(0, rawSize);
    long result =
        route.settle(
            NativeDeflate.decompressChecked(
                from.base(),
                from.offset(),
                from.length(),
                table.array(),
                to.base(),
                to.offset(),
                to.length(),
                route.code()));
    Status.check(result);
    if ((byte) result != 0) {
      throw new DamagedBlockException((int) (result >>> Byte.SIZE), Status.describe((byte) result));
    }
  }
}
