package io.pleat.internal.parquet;

import io.pleat.internal.buffer.Region;
import java.io.IOException;
import java.io.InputStream;

/** Decompresses whole pages. Stateless and thread-safe. */
public interface PageDecoder {
  /** The most raw bytes that one compressed byte can stand for. */
  int maxRatio();

  /** Decodes a page whose raw size must be exactly the length of {@code raw}. */
  void decode(Region page, Region raw) throws IOException;

  /** The slower way, for a page of unknown raw size. It finds any damage before it returns. */
  InputStream open(Region page) throws IOException;
}
