package io.pleat.internal.parquet;

import io.pleat.internal.buffer.ArrayPool;
import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.lz4.Lz4Codec;
import io.pleat.internal.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Parquet's LZ4_RAW: a page is one bare block, which states neither its size nor a checksum. */
final class Lz4RawFormat implements PageEncoder, PageDecoder {

  /** LZ4_MAX_INPUT_SIZE. */
  private static final int LARGEST_BLOCK = 0x7E000000;

  private static final int LENGTH_GOES_ON = 15;
  private static final int BYTE_GOES_ON = 255;
  private static final int SHORTEST_MATCH = 4;

  private final Lz4Codec lz4;

  Lz4RawFormat(Settings settings) {
    lz4 = Lz4Codec.of(settings);
  }

  @Override
  public void encode(byte[] raw, int size, OutputStream out) throws IOException {
    if (size > LARGEST_BLOCK) {
      throw failure(size, "is over LZ4's limit of " + LARGEST_BLOCK + "; write smaller pages");
    }
    byte[] page = ArrayPool.lease(Lz4Codec.maxCompressedSize(size));
    try {
      out.write(page, 0, lz4.compress(Region.of(raw, 0, size), Region.of(page)));
    } catch (BlockException e) {
      throw failure(size, String.valueOf(e.getMessage()));
    }
    ArrayPool.release(page);
  }

  @Override
  public int maxRatio() {
    return Lz4Codec.MAX_EXPANSION;
  }

  @Override
  public void decode(Region page, Region raw) throws IOException {
    int size;
    try {
      size = lz4.decompress(page, raw);
    } catch (BlockException e) {
      throw failure(page.length(), String.valueOf(e.getMessage()));
    }
    if (size != raw.length()) {
      throw failure(
          page.length(),
          "decodes to " + size + " bytes, not " + raw.length() + "; the file is damaged");
    }
  }

  @Override
  public InputStream open(Region page) throws IOException {
    long size = rawSize(page.asBuffer());
    if (size > LARGEST_BLOCK) {
      throw failure(page.length(), Status.describe(Status.NO_ROOM));
    }
    byte[] raw = new byte[(int) size];
    decode(page, Region.of(raw));
    return new ByteArrayInputStream(raw);
  }

  /** Adds up the lengths of {@code [token][literals][2-byte offset]}. The decoder judges them. */
  private static long rawSize(ByteBuffer block) {
    long size = 0;
    while (block.hasRemaining()) {
      int token = Byte.toUnsignedInt(block.get());
      int literals = (int) Math.min(length(token >>> 4, block), block.remaining());
      size += literals;
      if (block.remaining() - literals < Short.BYTES) {
        break;
      }
      block.position(block.position() + literals + Short.BYTES);
      size += SHORTEST_MATCH + length(token & LENGTH_GOES_ON, block);
    }
    return size;
  }

  private static long length(int inToken, ByteBuffer block) {
    long length = inToken;
    boolean goesOn = inToken == LENGTH_GOES_ON;
    while (goesOn && block.hasRemaining()) {
      int more = Byte.toUnsignedInt(block.get());
      length += more;
      goesOn = more == BYTE_GOES_ON;
    }
    return length;
  }

  private static IOException failure(int size, String predicate) {
    return new IOException("Parquet LZ4 page of " + size + " bytes " + predicate);
  }
}
