package io.pleat.internal.gzip;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.DamagedBlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.devices.Route;
import io.pleat.internal.jni.NativeDeflate;
import io.pleat.internal.settings.DeflateLevel;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;

/** Deflate in the native library: in software, or on the devices that its route allows. */
final class NativeDeflateCodec extends DeflateCodec {
  private static final int FIELDS_OF_A_BLOCK = 4;

  private final Route route;

  NativeDeflateCodec(DeflateLevel level, Route route) {
    super(level);
    this.route = route;
  }

  @Override
  DeflateCodec forStream() {
    return route.hasDevice() ? new NativeDeflateCodec(level(), route.forStream()) : this;
  }

  @Override
  StreamingInflater newInflater() {
    return NativeInflater.lease();
  }

  @Override
  long encode(Region raw, int history, Region out, boolean last) {
    return route.settle(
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
  }

  @Override
  void encodeEach(Region raw, int blockSize, Region out, int stride, int[] sizes)
      throws BlockException {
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

  @Override
  long decode(Region in, Region out) {
    return NativeDeflate.decompress(
        in.base(), in.offset(), in.length(), out.base(), out.offset(), out.length());
  }

  @Override
  public void decompressChecked(Region in, List<CheckedBlock> blocks, Region out)
      throws BlockException {
    if (blocks.isEmpty()) {
      return;
    }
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
