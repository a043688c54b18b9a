package io.pleat.internal.parquet;

import io.pleat.internal.buffer.Region;
import java.io.IOException;
import org.apache.hadoop.io.compress.Decompressor;
import org.jspecify.annotations.Nullable;

/**
 * Hadoop's {@code Decompressor} as Parquet's {@code DirectCodecFactory} drives it: one call gives
 * the whole page, and the next asks for its exact raw size. Parquet's usual factory only holds one.
 */
abstract class PageDecompressor implements Decompressor {
  private final PageDecoder decoder;
  private @Nullable Region page;

  PageDecompressor(PageDecoder decoder) {
    this.decoder = decoder;
  }

  @Override
  public void setInput(byte[] bytes, int offset, int length) {
    page = Region.of(bytes, offset, length);
  }

  @Override
  public int decompress(byte[] into, int offset, int length) throws IOException {
    Region whole = page;
    page = null;
    if (whole == null || length == 0) {
      return 0;
    }
    decoder.decode(whole, Region.of(into, offset, length));
    return length;
  }

  @Override
  public boolean needsInput() {
    return page == null;
  }

  @Override
  public boolean finished() {
    return page == null;
  }

  @Override
  public int getRemaining() {
    return page == null ? 0 : page.length();
  }

  @Override
  public boolean needsDictionary() {
    return false;
  }

  @Override
  public void setDictionary(byte[] bytes, int offset, int length) {
    throw new UnsupportedOperationException("Parquet's pages have no preset dictionary");
  }

  @Override
  public void reset() {
    page = null;
  }

  @Override
  public void end() {
    reset();
  }
}
