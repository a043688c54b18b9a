package io.pleat.internal.lz4;

import static io.pleat.internal.lz4.Lz4FrameFraming.END_MARK;
import static io.pleat.internal.lz4.Lz4FrameFraming.SEED;
import static io.pleat.internal.lz4.Lz4FrameFraming.STORED_BIT;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.LittleEndian;
import io.pleat.internal.buffer.Region;
import java.io.OutputStream;

/** Writes one LZ4 frame, as {@link Lz4FrameDescriptor#WRITTEN} describes it. */
final class Lz4FrameWriter extends BlockWriter {
  private final Lz4Codec.XxHash32 content;

  Lz4FrameWriter(Lz4Codec codec, OutputStream sink) {
    super(codec, sink);
    content = codec.newHash(SEED);
  }

  @Override
  int layOut(Region raw, boolean first, boolean last, byte[] out) throws BlockException {
    int end = first ? Lz4FrameDescriptor.putWritten(codec, out) : 0;
    if (raw.length() > 0) {
      int body = end + Integer.BYTES;
      int size = compressOrStore(raw, out, body);
      LittleEndian.putInt(out, end, size == raw.length() ? size | STORED_BIT : size);
      end = LittleEndian.putInt(out, body + size, codec.hash(Region.of(out, body, size), SEED));
    }
    int contentChecksum = content.update(raw);
    if (last) {
      end = LittleEndian.putInt(out, end, END_MARK);
      end = LittleEndian.putInt(out, end, contentChecksum);
    }
    return end;
  }
}
