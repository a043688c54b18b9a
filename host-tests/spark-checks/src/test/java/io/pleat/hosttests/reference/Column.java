package io.pleat.hosttests.reference;

import static io.pleat.hosttests.reference.BrokenRule.require;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/** The numbers of a column, and tags 0 to 15, which give them. */
final class Column {
  static final int LAST_TAG = 15;

  final long[] numbers;
  final boolean wide;

  /** Asks for the numbers in row order. */
  private Column(int n, boolean wide, IntToLongFunction ofRow) {
    this.wide = wide;
    numbers = new long[n];
    for (int row = 0; row < n; row++) {
      numbers[row] = ofRow.applyAsLong(row) & (wide ? -1L : 0xFFFF_FFFFL);
    }
  }

  static Column read(Tree tree, int tag, int n) {
    switch (tag) {
      case 0:
        return narrow(n, row -> 0);
      case 1:
        int constant = tree.in.svarint();
        return narrow(n, row -> constant);
      case 2:
        return packed(tree.in, n);
      case 3:
        return perByte(tree.in, n);
      case 4:
        return delta(tree, n);
      case 5:
        long[] rotated = tree.lane(n);
        return narrow(n, row -> Integer.rotateRight((int) rotated[row] ^ 0x8000_0000, 1));
      case 6:
        return hex(tree, n);
      case 7:
        return scaled(tree.in.svarint(), tree.in.varint(), tree.lane(n), false);
      case 8:
        return runs(tree, n);
      case 9:
        return split(tree, n);
      case 10:
        return lookUp(tree, tree.key(n));
      case 11:
        return lookUp(tree, tree.keyReference(n));
      case 12:
        long[] low = tree.lane(n);
        long[] high = tree.lane(n);
        return wide(n, row -> high[row] << 32 | low[row]);
      case 13:
        long[] signed = tree.lane(n);
        return wide(n, row -> (int) signed[row]);
      case 14:
        return scaled(tree.in.varint64(), tree.in.varint64(), tree.column(n).numbers, true);
      case 15:
        return decimalDoubles(tree, n);
      default:
        throw new BrokenRule("a column has a tag from 0 to 15");
    }
  }

  private static Column narrow(int n, IntToLongFunction ofRow) {
    return new Column(n, false, ofRow);
  }

  private static Column wide(int n, IntToLongFunction ofRow) {
    return new Column(n, true, ofRow);
  }

  private static Column packed(Input in, int n) {
    int first = in.oneByte();
    int width = first % 128;
    int shift = first >= 128 ? in.oneByte() : 0;
    require(width + shift <= 32, "w + shift is at most 32");
    int base = in.svarint();
    long[] codes = in.packed(n, width);
    return narrow(n, row -> base + (codes[row] << shift));
  }

  private static Column perByte(Input in, int n) {
    long base = in.littleEndian(4);
    int nibbles = (int) in.littleEndian(2);
    int[] widths = {nibbles & 15, nibbles >> 4 & 15, nibbles >> 8 & 15, nibbles >> 12};
    require(Arrays.stream(widths).allMatch(width -> width <= 8), "a field has at most 8 bits");
    long[] codes = in.packed(n, Arrays.stream(widths).sum());
    return narrow(n, row -> base + spread(codes[row], widths));
  }

  private static long spread(long code, int[] widths) {
    long number = 0;
    for (int i = 0, used = 0; i < 4; used += widths[i++]) {
      number += ((code >> used) % (1 << widths[i])) << (8 * i);
    }
    return number;
  }

  private static Column delta(Tree tree, int n) {
    require(n > 0, "a delta has rows");
    long[] sums = new long[n];
    sums[0] = tree.in.svarint();
    System.arraycopy(tree.lane(n - 1), 0, sums, 1, n - 1);
    for (int row = 1; row < n; row++) {
      sums[row] += sums[row - 1];
    }
    return narrow(n, row -> sums[row]);
  }

  private static Column hex(Tree tree, int n) {
    long gap = tree.in.oneByte();
    long[] lane = tree.lane(n);
    return narrow(n, row -> withGaps(lane[row], gap));
  }

  private static long withGaps(long digits, long gap) {
    long number = digits;
    for (int shift = 0; shift < 32; shift += 8) {
      long digit = digits >> shift & 0xFF;
      require(digit < 0x40, "the bytes of a hex lane are below 0x40");
      number += digit > 0x39 ? gap << shift : 0;
    }
    return number;
  }

  private static Column scaled(long base, long step, long[] q, boolean wide) {
    return new Column(q.length, wide, row -> base + step * q[row]);
  }

  private static Column runs(Tree tree, int n) {
    Bitmap ends = tree.bitmap(n);
    Column runs = tree.column(ends.marked() + 1);
    int[] run = {0};
    return new Column(n, runs.wide, row -> runs.numbers[ends.has(row) ? run[0]++ : run[0]]);
  }

  private static Column split(Tree tree, int n) {
    Bitmap marks = tree.bitmap(n);
    Column first = tree.column(marks.marked());
    Column second = tree.column(marks.unmarked());
    var firsts = Arrays.stream(first.numbers).iterator();
    var seconds = Arrays.stream(second.numbers).iterator();
    return new Column(
        n, first.wide || second.wide, row -> (marks.has(row) ? firsts : seconds).nextLong());
  }

  private static Column lookUp(Tree tree, Key key) {
    Column entries = tree.column(key.entries);
    return new Column(key.rows(), entries.wide, row -> entries.numbers[key.index(row)]);
  }

  private static Column decimalDoubles(Tree tree, int n) {
    int exponent = tree.in.oneByte();
    require(exponent <= 12, "e of doubles is at most 12");
    double divisor = BigInteger.TEN.pow(exponent).doubleValue();
    long[] q = tree.column(n).numbers;
    require(Arrays.stream(q).allMatch(x -> x >= -(1L << 51) && x < 1L << 51), "q has 52 bits");
    return wide(n, row -> Double.doubleToRawLongBits((double) q[row] / divisor));
  }
}
