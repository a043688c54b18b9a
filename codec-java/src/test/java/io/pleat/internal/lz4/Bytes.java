package io.pleat.internal.lz4;

import static io.pleat.internal.stream.Streams.join;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.pleat.internal.stream.Sample;
import java.nio.ByteBuffer;

/** Puts streams together by hand, without Pleat. */
final class Bytes {
  private Bytes() {}

  static byte[] of(int... values) {
    byte[] bytes = new byte[values.length];
    for (int i = 0; i < values.length; i++) {
      bytes[i] = (byte) values[i];
    }
    return bytes;
  }

  static byte[] ascii(String text) {
    return text.getBytes(US_ASCII);
  }

  static byte[] bigEndian(int value) {
    return ByteBuffer.allocate(Integer.BYTES).putInt(value).array();
  }

  static byte[] littleEndian(int value) {
    return bigEndian(Integer.reverseBytes(value));
  }

  /** Rows, noise, zeros and text, so that blocks are compressed, stored and tiny in turn. */
  static byte[] mixed(int size) {
    int part = size / 4;
    return join(
        Sample.ROWS.bytes(part),
        Sample.RANDOM.bytes(part),
        new byte[part],
        Sample.TEXT.bytes(size - 3 * part));
  }
}
