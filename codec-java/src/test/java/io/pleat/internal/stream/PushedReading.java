package io.pleat.internal.stream;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Input that comes a few bytes at a time and never says that it has ended. */
public final class PushedReading extends InputStream {
  private final byte[] bytes;
  private int position;
  private int pushed;

  private PushedReading(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Decodes whole frames, pushed {@code step} bytes at a time. */
  public static byte[] decode(Framing framing, byte[] compressed, int step) throws IOException {
    PushedReading in = new PushedReading(compressed);
    Source source = new Source(in);
    FrameReader reader = framing.newReader(source);
    ByteArrayOutputStream raw = new ByteArrayOutputStream();
    while (in.pushed < compressed.length) {
      do {
        in.pushed = Math.min(compressed.length, in.pushed + step);
      } while (in.pushed < Math.min(compressed.length, source.needed()));
      try {
        while (true) {
          byte[] block = new byte[reader.fetchBlock()];
          reader.decodeBlock(block, 0);
          raw.writeBytes(block);
        }
      } catch (RanOut e) {
        in.position = (int) source.rewind();
      }
    }
    assertTrue(reader.isBetweenFrames(), "the reader knows that the last frame has ended");
    return raw.toByteArray();
  }

  @Override
  public int read() {
    requireInput();
    return bytes[position++] & 0xFF;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    requireInput();
    int count = Math.min(length, available());
    System.arraycopy(bytes, position, into, offset, count);
    position += count;
    return count;
  }

  @Override
  public int available() {
    return pushed - position;
  }

  private void requireInput() {
    if (position == pushed) {
      throw new RanOut();
    }
  }

  private static final class RanOut extends RuntimeException {
    private static final long serialVersionUID = 1;

    RanOut() {
      super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    }
  }
}
