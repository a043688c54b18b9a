package io.pleat.hosttests.reference;

import static io.pleat.hosttests.reference.BrokenRule.require;

import java.util.Arrays;

/** Bytes that are read once, from the start, as the format's kinds of number. */
final class Input {
  private final byte[] bytes;
  private int position;

  Input(byte[] bytes) {
    this.bytes = bytes;
  }

  boolean usedUp() {
    return position == bytes.length;
  }

  int peek() {
    require(!usedUp(), "a part lies within its data");
    return bytes[position] & 0xFF;
  }

  int oneByte() {
    int next = peek();
    position++;
    return next;
  }

  byte[] bytes(long size) {
    require(size <= bytes.length - position, "a part lies within its data");
    position += (int) size;
    return Arrays.copyOfRange(bytes, position - (int) size, position);
  }

  long littleEndian(int size) {
    long number = 0;
    for (int i = 0; i < size; i++) {
      number |= (long) oneByte() << (8 * i);
    }
    return number;
  }

  long varint() {
    return leb128(32);
  }

  long varint64() {
    return leb128(64);
  }

  int svarint() {
    int z = (int) varint();
    return (z >>> 1) ^ -(z & 1);
  }

  long[] packed(int n, int width) {
    require(width >= 1 && width <= 32, "a code has 1 to 32 bits");
    long[] codes = new long[n];
    if (width > 16) {
      Arrays.setAll(codes, i -> littleEndian(2));
      long[] high = packed(n, width - 16);
      Arrays.setAll(codes, i -> high[i] << 16 | codes[i]);
    } else {
      byte[] stream = bytes((n * width + 7) / 8);
      for (int bit = 0; bit < n * width; bit++) {
        codes[bit / width] |= (long) (stream[bit / 8] >> (bit % 8) & 1) << (bit % width);
      }
    }
    return codes;
  }

  private long leb128(int bits) {
    long number = 0;
    for (int shift = 0; ; shift += 7) {
      int next = oneByte();
      require(bits - shift > 7 || next >> (bits - shift) == 0, "a varint fits its bits");
      number |= (long) (next & 0x7F) << shift;
      if (next < 0x80) {
        return number;
      }
    }
  }
}
