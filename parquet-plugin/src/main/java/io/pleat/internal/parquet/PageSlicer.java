package io.pleat.internal.parquet;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.installer.LibraryCopy;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;

/**
 * Reaches a compressed page where it lies. Parquet hands each to its codec as a {@code
 * ByteBufferInputStream}, which reading would copy.
 */
final class PageSlicer {
  private final Method slice;

  PageSlicer(LibraryCopy parquet) throws ReflectiveOperationException {
    slice = parquet.type("bytes.ByteBufferInputStream").getMethod("slice", int.class);
  }

  /** Takes all that is left in the stream. */
  Region take(InputStream page) throws IOException {
    try {
      return Region.toRead((ByteBuffer) slice.invoke(page, page.available()));
    } catch (ReflectiveOperationException e) {
      throw new IOException("Parquet did not give the bytes of its page", e);
    }
  }
}
