package io.pleat.hosttests.reference;

import java.io.ByteArrayOutputStream;

/** Bytes that are written once, from the start, and are never more than a block. */
final class Output {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  Output bytes(byte[] more) {
    BrokenRule.require(size() + more.length <= Value.MOST_BYTES, "nothing outgrows a block");
    bytes.writeBytes(more);
    return this;
  }

  Output littleEndian(long number, int size) {
    byte[] more = new byte[size];
    for (int i = 0; i < size; i++) {
      more[i] = (byte) (number >>> (8 * i));
    }
    return bytes(more);
  }

  Output bigEndian(long number, int size) {
    return littleEndian(Long.reverseBytes(number) >>> (64 - 8 * size), size);
  }

  Output word(long number) {
    return littleEndian(number, 8);
  }

  int size() {
    return bytes.size();
  }

  byte[] toArray() {
    return bytes.toByteArray();
  }
}
