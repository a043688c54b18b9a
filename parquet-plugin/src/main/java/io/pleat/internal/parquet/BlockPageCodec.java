package io.pleat.internal.parquet;

import io.pleat.internal.buffer.ArrayPool;
import io.pleat.internal.buffer.BlockCodec;
import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.ToLongFunction;

/** A format whose page is one bare block, with no header of its own, such as LZ4_RAW. */
final class BlockPageCodec implements PageEncoder, PageDecoder {
  /** LZ4_MAX_INPUT_SIZE, which leaves a block room to grow within an array. */
  private static final int LARGEST_BLOCK = 0x7E000000;

  private final String name;
  private final BlockCodec codec;
  private final ToLongFunction<Region> rawSize;

  /**
   * Takes the format's name for messages.
   *
   * @param rawSize finds a block's raw size, for when Parquet does not pass on the page header's
   */
  BlockPageCodec(String name, BlockCodec codec, ToLongFunction<Region> rawSize) {
    this.name = name;
    this.codec = codec;
    this.rawSize = rawSize;
  }

  @Override
  public void encode(byte[] raw, int size, OutputStream out) throws IOException {
    if (size > LARGEST_BLOCK) {
      throw failure(
          size, "is over " + name + "'s limit of " + LARGEST_BLOCK + "; write smaller pages");
    }
    byte[] page = ArrayPool.lease(codec.roomFor(size));
    try {
      out.write(page, 0, codec.compress(Region.of(raw, 0, size), Region.of(page)));
    } catch (BlockException e) {
      throw failure(size, String.valueOf(e.getMessage()));
    }
    ArrayPool.release(page);
  }

  @Override
  public int maxRatio() {
    return codec.maxRatio();
  }

  @Override
  public void decode(Region page, Region raw) throws IOException {
    int size;
    try {
      size = codec.decompress(page, raw);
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
    long size = rawSize.applyAsLong(page);
    if (size > LARGEST_BLOCK) {
      throw failure(page.length(), Status.describe(Status.NO_ROOM));
    }
    byte[] raw = new byte[(int) size];
    decode(page, Region.of(raw));
    return new ByteArrayInputStream(raw);
  }

  private IOException failure(int size, String predicate) {
    return new IOException("Parquet " + name + " page of " + size + " bytes " + predicate);
  }
}
