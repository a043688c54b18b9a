package io.pleat.fuzz;

import java.nio.ByteBuffer;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4SafeDecompressor;

/** lz4-java's decoder, less its reading of an offset of 0, which the format forbids, as zeros. */
final class StrictDecoder extends LZ4SafeDecompressor {
  private static final int GOES_ON = 15;

  private final LZ4SafeDecompressor stock = LZ4Factory.safeInstance().safeDecompressor();

  @Override
  public int decompress(byte[] from, int start, int size, byte[] to, int at, int room) {
    return decompress(ByteBuffer.wrap(from), start, size, ByteBuffer.wrap(to), at, room);
  }

  @Override
  public int decompress(ByteBuffer from, int start, int size, ByteBuffer to, int at, int room) {
    int rawSize = stock.decompress(from, start, size, to, at, room);
    ByteBuffer block = from.duplicate().limit(start + size).position(start);
    while (true) {
      int token = block.get() & 0xFF;
      int literals = length(token >> 4, block);
      if (!block.position(block.position() + literals).hasRemaining()) {
        return rawSize;
      } else if (block.getShort() == 0) {
        throw new LZ4Exception("An offset of 0");
      }
      length(token & GOES_ON, block);
    }
  }

  private static int length(int inToken, ByteBuffer block) {
    int length = inToken;
    for (int more = inToken == GOES_ON ? 255 : 0; more == 255; length += more) {
      more = block.get() & 0xFF;
    }
    return length;
  }
}
