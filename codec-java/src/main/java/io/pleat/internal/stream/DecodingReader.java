package io.pleat.internal.stream;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The reader for formats in which only decoding tells a block's raw size. It decodes a block as it
 * fetches it, and lends its own array to the stream, which saves a copy.
 */
public abstract class DecodingReader implements FrameReader {
  protected final Window in;
  protected final DecodedBytes out;

  /** Reads nothing yet. */
  protected DecodingReader(Window in) {
    this.in = in;
    out = new DecodedBytes(in);
  }

  /** Takes one step through the stream, which may publish bytes. Returns false at a clean end. */
  protected abstract boolean advance() throws IOException;

  @Override
  public final int fetchBlock() throws IOException {
    while (out.size() == 0) {
      if (!advance()) {
        return END;
      }
    }
    return out.size();
  }

  @Override
  public final void decodeBlock(byte[] raw, int offset) {
    out.moveTo(raw, offset);
  }

  @Override
  public final byte @Nullable [] lendBlock() {
    return out.lend();
  }

  @Override
  public void release() {
    out.release();
    in.release();
  }
}
