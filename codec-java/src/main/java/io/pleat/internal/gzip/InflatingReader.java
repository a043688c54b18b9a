package io.pleat.internal.gzip;

import io.pleat.internal.stream.FrameReader;
import java.io.IOException;

/** What the readers of deflate's framings share. They decode a block as they fetch it. */
abstract class InflatingReader implements FrameReader {
  final Window in;
  final Decoded out;
  final Inflation inflation;
  private int blockSize;

  InflatingReader(DeflateCodec codec, Window in) {
    this.in = in;
    out = new Decoded(in);
    inflation = new Inflation(codec, in, out);
  }

  /**
   * Reads the next part of the stream.
   *
   * @return the size of the block that is now decoded, which may be 0, or {@link #END}
   */
  abstract int step() throws IOException;

  @Override
  public final int fetchBlock() throws IOException {
    do {
      blockSize = step();
    } while (blockSize == 0);
    return blockSize;
  }

  @Override
  public final void decodeBlock(byte[] raw, int offset, int capacity) {
    System.arraycopy(out.array(), 0, raw, offset, blockSize);
  }

  @Override
  public final byte[] lendBlock() {
    return out.array();
  }

  @Override
  public final void release() {
    inflation.release();
    out.release();
    in.release();
  }

  /** Whether the source ends here, between two streams. It may not end before the first. */
  final boolean isAtEnd() throws IOException {
    if (in.position() == 0) {
      in.require(1, "before it starts (even an empty stream has some bytes)");
    }
    return !in.fillTo(1);
  }
}
