package io.pleat.fuzz;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** A fuzzer's bytes: one that chooses the format, one that chooses how to read, and the data. */
final class Input {
  private static final int CHOICES = 2;

  final int format;
  final int manner;
  final byte[] data;

  Input(int format, int manner, byte[] data) {
    this.format = format;
    this.manner = manner;
    this.data = data;
  }

  static Input parse(byte[] bytes) {
    byte[] whole = Arrays.copyOf(bytes, Math.max(CHOICES, bytes.length));
    return new Input(
        whole[0] & 0xFF, whole[1] & 0xFF, Arrays.copyOfRange(whole, CHOICES, whole.length));
  }

  byte[] bytes() {
    return ByteBuffer.allocate(CHOICES + data.length)
        .put((byte) format)
        .put((byte) manner)
        .put(data)
        .array();
  }

  <T> T formatAmong(List<T> formats) {
    return formats.get(format % formats.size());
  }

  /** How many bytes arrive at a time, or lie in a split. */
  int step() {
    return 1 + manner * manner / 64;
  }
}
