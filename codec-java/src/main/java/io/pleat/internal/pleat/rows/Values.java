package io.pleat.internal.pleat.rows;

/** A node of byte strings that has been read, and whose sizes are known. */
abstract class Values {
  final Sizes sizes;

  Values(Sizes sizes) {
    this.sizes = sizes;
  }

  /**
   * Writes every byte of each value and of its padding at the value's place, and no other byte. The
   * places are left as they are.
   */
  abstract void write(byte[] out, int[] places);

  static Values read(Block block, int count) {
    Values values = readParts(block, block.enterNode(count), count);
    block.leaveNode();
    return values;
  }

  private static Values readParts(Block block, int tag, int count) {
    switch (tag) {
      case Tag.POOLED_TEXT:
        return Text.readPooled(block, Sizes.read(block, count));
      case Tag.SYMBOL_TEXT:
        return SymbolText.read(block, Sizes.read(block, count));
      case Tag.ALPHABET_TEXT:
        return AlphabetText.read(block, Sizes.read(block, count));
      case Tag.SHORT:
        return ShortValues.readParts(block, count);
      case Tag.WORDS:
        return WordValues.readParts(block, count);
      case Tag.WIDE_DECIMAL:
        return WideDecimals.read(block, count);
      case Tag.DIRTY_PADDING:
        return DirtyPadding.readParts(block, count);
      case Tag.DICTIONARY_OF_VALUES:
        return DictionaryValues.readEntries(block, Key.read(block, count));
      case Tag.KEYED_VALUES:
        return DictionaryValues.readEntries(block, Key.readReference(block, count));
      case Tag.RECORD:
      case Tag.RECORD_WITH_TAIL:
        return Records.readParts(block, count, tag == Tag.RECORD_WITH_TAIL);
      case Tag.ARRAY:
        return ArrayValues.readParts(block, count);
      case Tag.MAP:
        return MapValues.readParts(block, count);
      default:
        throw new Damage();
    }
  }
}
