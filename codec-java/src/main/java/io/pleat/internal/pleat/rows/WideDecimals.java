package io.pleat.internal.pleat.rows;

import static io.pleat.internal.pleat.rows.Damage.require;

import io.pleat.internal.buffer.LittleEndian;

/** Reads the unscaled values of decimals, as the bytes of {@code BigInteger.toByteArray}. */
final class WideDecimals {
  private static final int MAX_EXPONENT = 18;
  private static final int MAX_SIZE = 2 * Words.SIZE;

  private WideDecimals() {}

  static Text read(Block block, int count) {
    int exponent = block.in.unsignedByte();
    // Each value takes a word or more, so no more than these fit in a node.
    require(exponent <= MAX_EXPONENT && count <= Block.MAX_RAW_SIZE / Words.SIZE);
    long factor = 1;
    for (int i = 0; i < exponent; i++) {
      factor *= 10;
    }
    Column digits = Columns.read(block, count);
    int[] sizes = block.scratch.ints(count);
    byte[] text = block.scratch.bytes(count * MAX_SIZE);
    int written = 0;
    for (int i = 0; i < count; i++) {
      long number = digits.get(i);
      sizes[i] = put(Math.multiplyHigh(number, factor), number * factor, text, written);
      written += sizes[i];
    }
    return new Text(new Sizes(sizes, count), text, 0);
  }

  /** Writes a number of 128 bits and returns its size. Up to 7 bytes after it are overwritten. */
  private static int put(long high, long low, byte[] text, int at) {
    if (high == low >> 63) {
      return putFewestBytes(low, text, at);
    }
    // The top bit of the low word is a digit, so even a high word of 0 or -1 takes a byte.
    int size = putFewestBytes(high, text, at);
    LittleEndian.putLong(text, at + size, Long.reverseBytes(low));
    return size + Words.SIZE;
  }

  private static int putFewestBytes(long number, byte[] text, int at) {
    int spareBits = (Long.numberOfLeadingZeros(number ^ (number >> 63)) - 1) & -Byte.SIZE;
    LittleEndian.putLong(text, at, Long.reverseBytes(number << spareBits));
    return Words.SIZE - spareBits / Byte.SIZE;
  }
}
