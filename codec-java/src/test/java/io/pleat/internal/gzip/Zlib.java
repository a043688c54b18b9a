package io.pleat.internal.gzip;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** Raw deflate by the JDK, which shares no code with Pleat's engines. */
final class Zlib {
  private Zlib() {}

  /** Ends a block, and with it a byte, after every {@code flushEvery} bytes. */
  static byte[] deflate(byte[] raw, int level, int flushEvery) {
    Deflater deflater = new Deflater(level, /* nowrap= */ true);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    byte[] chunk = new byte[2 * raw.length + 100];
    int done = 0;
    for (; raw.length - done > flushEvery; done += flushEvery) {
      deflater.setInput(raw, done, flushEvery);
      while (!deflater.needsInput()) {
        out.write(chunk, 0, deflater.deflate(chunk, 0, chunk.length, Deflater.SYNC_FLUSH));
      }
    }
    deflater.setInput(raw, done, raw.length - done);
    deflater.finish();
    while (!deflater.finished()) {
      out.write(chunk, 0, deflater.deflate(chunk));
    }
    deflater.end();
    return out.toByteArray();
  }

  /** Requires the bytes to be exactly one stream. */
  static byte[] inflate(byte[] stream) throws DataFormatException {
    Inflater inflater = new Inflater(/* nowrap= */ true);
    inflater.setInput(stream);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    byte[] chunk = new byte[1 << 16];
    for (int count; (count = inflater.inflate(chunk)) > 0; ) {
      out.write(chunk, 0, count);
    }
    assertThat(inflater.finished()).as("the stream has a final block").isTrue();
    assertThat(inflater.getRemaining()).as("bytes after the final block").isZero();
    inflater.end();
    return out.toByteArray();
  }
}
