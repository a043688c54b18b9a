package io.pleat.internal.gzip;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes a zlib header, pieces that are one deflate stream, and their Adler-32. */
final class ZlibWriter extends PieceWriter {
  private static final byte DEFLATE_WITH_FULL_HISTORY = 0x78;

  private final Adler adler = new Adler();

  ZlibWriter(DeflateCodec codec, OutputStream sink) {
    super(codec, sink);
  }

  @Override
  void encode(Region raw, int history, boolean ending, ByteBuffer out) throws BlockException {
    if (written() == 0) {
      out.put(DEFLATE_WITH_FULL_HISTORY).put((byte) flagsFor(codec.level().code()));
    }
    ByteBuffer bytes = raw.slice(history, raw.length() - history).asBuffer();
    adler.update(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
    putPiece(codec, raw, history, ending, out);
    if (ending) {
      out.order(ByteOrder.BIG_ENDIAN).putInt((int) adler.getValue());
    }
    out.flip();
  }

  /** The header's second byte as zlib writes it: a hint of the level, and the check bits. */
  private static int flagsFor(int level) {
    if (level < 6) {
      return level < 2 ? 0x01 : 0x5E;
    }
    return level == 6 ? 0x9C : 0xDA;
  }
}
