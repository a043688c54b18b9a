package io.pleat.hosttests.reference;

import static io.pleat.hosttests.reference.BrokenRule.require;

import java.util.Arrays;
import java.util.function.IntFunction;

/** Values that are cut from one text. */
final class Text {
  private static final int LITERAL = 255;

  private Text() {}

  /** Reads the sizes, and then asks for a text of their sum. */
  static Value[] read(Tree tree, int n, IntFunction<byte[]> textOfSize) {
    long[] sizes = tree.lane(n);
    long total = Arrays.stream(sizes).sum();
    require(total <= Value.MOST_BYTES, "the values of a node take at most 131,072 bytes");
    Input text = new Input(textOfSize.apply((int) total));
    return Value.each(n, row -> Value.of(text.bytes(sizes[row])));
  }

  static byte[] symbols(Tree tree, int size) {
    int[] inUse = tree.bitmap(255).markedRows();
    long[] sizes = tree.lane(inUse.length);
    byte[][] symbols = new byte[255][];
    for (int i = 0; i < inUse.length; i++) {
      require(sizes[i] >= 1 && sizes[i] <= 8, "a symbol has 1 to 8 bytes");
      symbols[inUse[i]] = tree.in.bytes(sizes[i]);
    }
    Input codes = tree.section();
    Input literals = tree.section();
    Output text = new Output();
    while (!codes.usedUp()) {
      int code = codes.oneByte();
      require(code == LITERAL || symbols[code] != null, "a code is in use");
      text.bytes(code == LITERAL ? literals.bytes(1) : symbols[code]);
    }
    require(literals.usedUp(), "all literals are used");
    require(text.size() == size, "the text has as many bytes as the sizes add up to");
    return text.toArray();
  }

  static byte[] alphabet(Tree tree, int size) {
    int[] letters = tree.bitmap(256).markedRows();
    require(letters.length > 0, "an alphabet has a letter");
    int width = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(letters.length - 1));
    long[] codes = tree.in.packed((size + 3) / 4, 4 * width);
    byte[] text = new byte[size];
    for (int i = 0; i < size; i++) {
      int rank = (int) ((codes[i / 4] >> (i % 4 * width)) % (1 << width));
      require(rank < letters.length, "a rank names a marked byte");
      text[i] = (byte) letters[rank];
    }
    return text;
  }
}
