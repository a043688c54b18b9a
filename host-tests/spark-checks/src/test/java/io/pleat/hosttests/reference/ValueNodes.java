package io.pleat.hosttests.reference;

import static io.pleat.hosttests.reference.BrokenRule.require;

import java.math.BigInteger;

/** Tags 16 to 28, which give values. */
final class ValueNodes {
  private ValueNodes() {}

  static Value[] read(Tree tree, int tag, int n) {
    switch (tag) {
      case 16:
        return Text.read(tree, n, size -> tree.pool.bytes(size));
      case 17:
        return Text.read(tree, n, size -> Text.symbols(tree, size));
      case 18:
        return Text.read(tree, n, size -> Text.alphabet(tree, size));
      case 19:
        long[] numbers = tree.column(n).numbers;
        return Value.each(n, row -> shortValue(numbers[row]));
      case 20:
        return words(tree, n);
      case 21:
        return wideDecimals(tree, n);
      case 22:
        long[] sizes = tree.lane(n);
        Value[] padded = tree.values(n);
        return Value.each(n, row -> new Value(sizes[row], padded[row].wholeWords()));
      case 23:
        return lookUp(tree, tree.key(n));
      case 24:
        return lookUp(tree, tree.keyReference(n));
      case 25:
        return Nested.records(tree, n, false);
      case 26:
        return Nested.records(tree, n, true);
      case 27:
        return Nested.arrays(tree, n);
      case 28:
        return Nested.maps(tree, n);
      default:
        throw new BrokenRule("values have a tag from 16 to 28");
    }
  }

  private static Value shortValue(long number) {
    int size = (int) (number & 0xFF);
    require(size <= 7, "a short value has at most 7 bytes");
    require(number >>> 8 >>> (8 * size) == 0, "zeros follow a short value");
    return Value.of(new Output().littleEndian(number >>> 8, size).toArray());
  }

  private static Value[] words(Tree tree, int n) {
    int size = tree.in.oneByte();
    long[][] columns = new long[(size + 7) / 8][];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = tree.column(n).numbers;
    }
    return Value.each(
        n,
        row -> {
          Output out = new Output();
          for (long[] column : columns) {
            out.word(column[row]);
          }
          return new Value(size, out.toArray());
        });
  }

  private static Value[] wideDecimals(Tree tree, int n) {
    int exponent = tree.in.oneByte();
    require(exponent <= 18, "e of decimals is at most 18");
    BigInteger factor = BigInteger.TEN.pow(exponent);
    long[] q = tree.column(n).numbers;
    return Value.each(
        n, row -> Value.of(BigInteger.valueOf(q[row]).multiply(factor).toByteArray()));
  }

  private static Value[] lookUp(Tree tree, Key key) {
    Value[] entries = tree.values(key.entries);
    return Value.each(key.rows(), row -> entries[key.index(row)]);
  }
}
