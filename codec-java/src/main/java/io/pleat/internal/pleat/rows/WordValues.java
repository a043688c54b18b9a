package io.pleat.internal.pleat.rows;

/** Values of one size, as a column for each of their words. */
final class WordValues extends Values {
  private final Column[] words;

  private WordValues(Sizes sizes, Column[] words) {
    super(sizes);
    this.words = words;
  }

  static WordValues readParts(Block block, int count) {
    int size = block.in.unsignedByte();
    Sizes sizes = new Sizes(block.scratch.filled(count, size), count);
    Column[] words = new Column[Words.pad(size) / Words.SIZE];
    for (int word = 0; word < words.length; word++) {
      words[word] = Columns.read(block, count);
    }
    return new WordValues(sizes, words);
  }

  @Override
  void write(byte[] out, int[] places) {
    for (int word = 0; word < words.length; word++) {
      words[word].write(sizes.count, out, places, word * Words.SIZE);
    }
  }
}
