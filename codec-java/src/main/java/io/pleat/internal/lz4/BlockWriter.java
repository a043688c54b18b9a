package io.pleat.internal.lz4;

import io.pleat.internal.buffer.ArrayPool;
import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.stream.FrameWriter;
import java.io.IOException;
import java.io.OutputStream;

/** Gives the sink each block in one write, with all that its format puts around it. */
abstract class BlockWriter implements FrameWriter {
  /** Room for what any of the formats puts before and after a block. */
  private static final int MAX_FRAMING_SIZE = 64;

  final Lz4Codec codec;
  private final OutputStream sink;
  private long written;

  /** Kept from block to block if the pool has no arrays so large. */
  private byte[] outsized = {};

  BlockWriter(Lz4Codec codec, OutputStream sink) {
    this.codec = codec;
    this.sink = sink;
  }

  /**
   * Lays out a block from the start of {@code out}, and returns how many bytes that takes.
   *
   * @param raw empty only if {@code last}
   */
  abstract int layOut(Region raw, boolean first, boolean last, byte[] out) throws BlockException;

  @Override
  public final int writeBlock(byte[] raw, int offset, int length, boolean ending)
      throws IOException {
    int room = MAX_FRAMING_SIZE + Lz4Codec.maxCompressedSize(length);
    byte[] out = room <= outsized.length ? outsized : ArrayPool.lease(room);
    int size;
    try {
      size = layOut(Region.of(raw, offset, length), written == 0, ending, out);
    } catch (BlockException e) {
      throw new IOException("LZ4 block at byte " + written + " " + e.getMessage(), e);
    }
    sink.write(out, 0, size);
    if (ArrayPool.isOutsized(out.length)) {
      outsized = out;
    } else {
      ArrayPool.release(out);
    }
    written += size;
    return length;
  }

  /** Returns the block's size, which may be more than that of the raw bytes. */
  final int compress(Region raw, byte[] out, int at) throws BlockException {
    return codec.compress(raw, Region.of(out, at, Lz4Codec.maxCompressedSize(raw.length())));
  }

  /** Stores the raw bytes unless LZ4 makes them shorter. Returns the size. */
  final int compressOrStore(Region raw, byte[] out, int at) throws BlockException {
    int size = compress(raw, out, at);
    if (size < raw.length()) {
      return size;
    }
    raw.asBuffer().get(out, at, raw.length());
    return raw.length();
  }
}
