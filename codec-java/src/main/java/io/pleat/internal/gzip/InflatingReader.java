package io.pleat.internal.gzip;

import io.pleat.internal.stream.DecodingReader;
import io.pleat.internal.stream.Window;
import java.io.IOException;

/** What the readers of deflate's framings share. */
abstract class InflatingReader extends DecodingReader {
  final Inflation inflation;

  InflatingReader(DeflateCodec codec, Window in) {
    super(in);
    inflation = new Inflation(codec, in, out);
  }

  /**
   * Reads the next part of the stream.
   *
   * @return the size of the block that now starts {@code out}, which may be 0, or {@link #END}
   */
  abstract int step() throws IOException;

  @Override
  protected final boolean advance() throws IOException {
    int size = step();
    out.publishFirst(size == END ? 0 : size);
    return size != END;
  }

  @Override
  public final void release() {
    inflation.release();
    super.release();
  }

  /** Whether the source ends here, between two streams. It may not end before the first. */
  final boolean isAtEnd() throws IOException {
    if (in.position() == 0) {
      in.require(1, "before it starts (even an empty stream has some bytes)");
    }
    return !in.fill(1);
  }
}
