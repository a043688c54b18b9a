package io.pleat.internal.pleat.rows;

import static io.pleat.internal.pleat.rows.Damage.require;

import io.pleat.internal.buffer.LittleEndian;

/** Bytes that are read in order. Their array is scratch, so a word may be loaded at any of them. */
final class Input {
  final byte[] bytes;
  private final int end;
  private int position;

  Input(byte[] bytes, int start, int size) {
    this.bytes = bytes;
    position = start;
    end = start + size;
  }

  int remaining() {
    return end - position;
  }

  /** Moves past {@code size} bytes, and returns where they start. */
  int take(int size) {
    require(size <= end - position);
    int start = position;
    position += size;
    return start;
  }

  int peek() {
    require(position < end);
    return bytes[position] & 0xFF;
  }

  int unsignedByte() {
    return bytes[take(1)] & 0xFF;
  }

  int unsignedShort() {
    return LittleEndian.unsignedShortAt(bytes, take(Short.BYTES));
  }

  int fixedInt() {
    return (int) LittleEndian.longAt(bytes, take(Integer.BYTES));
  }

  int varint() {
    return (int) varintOf(Integer.SIZE);
  }

  int varintUpTo(int max) {
    long value = varintOf(Integer.SIZE);
    require(value <= max);
    return (int) value;
  }

  int signedVarint() {
    int zigzag = varint();
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  long varint64() {
    return varintOf(Long.SIZE);
  }

  private long varintOf(int bits) {
    int next = unsignedByte();
    long value = next & 0x7F;
    for (int shift = 7; next > 0x7F; shift += 7) {
      next = unsignedByte();
      require(shift + 7 < bits || next >>> (bits - shift) == 0);
      value |= (long) (next & 0x7F) << shift;
    }
    return value;
  }
}
