package io.pleat.hosttests.reference;

import static io.pleat.hosttests.reference.BrokenRule.require;

import java.util.Arrays;
import java.util.function.IntFunction;

/** A byte string with its padding. */
final class Value {
  static final int MOST_BYTES = 131_072;
  static final Value EMPTY = of(new byte[0]);

  final int size;
  final byte[] padded;

  Value(long size, byte[] padded) {
    require(size < MOST_BYTES, "a value has at most 131,071 bytes");
    require(padded.length == pad(size), "a value is padded to whole words");
    this.size = (int) size;
    this.padded = padded;
  }

  /** These bytes, padded with zeros. */
  static Value of(byte[] bytes) {
    return new Value(bytes.length, Arrays.copyOf(bytes, (int) pad(bytes.length)));
  }

  /** The values of a node, made in row order. */
  static Value[] each(int n, IntFunction<Value> ofRow) {
    Value[] values = new Value[n];
    int total = 0;
    for (int row = 0; row < n; row++) {
      values[row] = ofRow.apply(row);
      total += values[row].padded.length;
      require(total <= MOST_BYTES, "the values of a node take at most 131,072 bytes");
    }
    return values;
  }

  static long pad(long size) {
    return (size + 7) / 8 * 8;
  }

  /** The bytes of a value that may have no padding. */
  byte[] wholeWords() {
    require(size % 8 == 0, "the size is a multiple of 8");
    return padded;
  }
}
