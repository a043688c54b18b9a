package io.pleat.internal.gzip;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Writes BGZF blocks, a batch at a time, and the empty one that ends the file. */
final class BgzfWriter extends PieceWriter {
  /** The raw bytes in a block, as in htslib: few enough to fit 64 KiB when they are stored. */
  static final int FULL_BLOCK = 0xFF00;

  private static final int MOST_OVERHEAD = GzipHeader.BGZF_SIZE + GzipHeader.TRAILER_SIZE;

  private final int blockSize;

  BgzfWriter(DeflateCodec codec, OutputStream sink, int blockSize) {
    super(codec, sink);
    this.blockSize = blockSize;
  }

  @Override
  void encode(Region raw, int history, boolean ending, ByteBuffer out) throws BlockException {
    if (raw.length() > 0) {
      putBlocks(raw, out);
    }
    if (ending) {
      GzipHeader.putBgzf(out, Short.BYTES);
      Tally.NOTHING.putInto(out.putShort(MarkedPieces.FINAL_BLOCK));
    }
    out.flip();
  }

  // The bodies start beyond the room of all headers and trailers, and so only ever move left.
  private void putBlocks(Region raw, ByteBuffer out) throws BlockException {
    int blocks = (raw.length() + blockSize - 1) / blockSize;
    int stride = DeflateCodec.maxCompressedSize(blockSize);
    int bodies = blocks * MOST_OVERHEAD;
    Region room = Region.of(out.array(), out.arrayOffset() + bodies, blocks * stride);
    int[] sizes = codec.compressEach(raw, blockSize, room, stride);
    for (int i = 0; i < blocks; i++) {
      Region block = raw.slice(i * blockSize, Math.min(blockSize, raw.length() - i * blockSize));
      GzipHeader.putBgzf(out, sizes[i]);
      out.put(out.array(), out.arrayOffset() + bodies + i * stride, sizes[i]);
      Tally.of(block).putInto(out);
    }
  }
}
