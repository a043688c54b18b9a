package io.pleat.internal.lz4;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.LittleEndian;
import io.pleat.internal.buffer.Region;
import java.io.OutputStream;

/** Writes one stream of {@link HadoopLz4Framing}, with one chunk to a block. */
final class HadoopLz4Writer extends BlockWriter {
  private static final int HEADER_SIZE = 2 * Integer.BYTES;

  HadoopLz4Writer(Lz4Codec codec, OutputStream sink) {
    super(codec, sink);
  }

  @Override
  int layOut(Region raw, boolean first, boolean last, byte[] out) throws BlockException {
    int end = LittleEndian.putInt(out, 0, Integer.reverseBytes(raw.length()));
    if (raw.length() == 0) {
      // Hadoop's reader stops at an empty block, and would miss a stream that is appended.
      return first ? end : 0;
    }
    int size = compress(raw, out, HEADER_SIZE);
    return LittleEndian.putInt(out, end, Integer.reverseBytes(size)) + size;
  }
}
