package io.pleat.internal.pleat.rows;

/** Values that are copies of a few entries, which are written once into scratch. */
final class DictionaryValues extends Values {
  private final int[] indexes;
  private final byte[] entries;
  private final int[] starts;

  private DictionaryValues(Sizes sizes, int[] indexes, byte[] entries, int[] starts) {
    super(sizes);
    this.indexes = indexes;
    this.entries = entries;
    this.starts = starts;
  }

  static DictionaryValues readWithKey(Block block, int count) {
    return readEntries(block, Key.read(block, count));
  }

  static DictionaryValues readWithEarlierKey(Block block, int count) {
    return readEntries(block, Key.readReference(block, count));
  }

  private static DictionaryValues readEntries(Block block, Key key) {
    Values entries = Values.read(block, key.entries);
    int[] entrySizes = entries.sizes.lane;
    Sizes sizes = new Sizes(key.lookUp(entrySizes, block.scratch), key.count);
    int[] starts = block.scratch.ints(key.entries);
    int end = 0;
    for (int entry = 0; entry < key.entries; entry++) {
      starts[entry] = end;
      end += Words.pad(entrySizes[entry]);
    }
    byte[] bytes = block.scratch.bytes(end);
    entries.write(bytes, starts);
    return new DictionaryValues(sizes, key.indexes, bytes, starts);
  }

  @Override
  void write(byte[] out, int[] places) {
    int[] lane = sizes.lane;
    int count = sizes.count;
    int largest = sizes.bound;
    for (int i = 0; i < count; i++) {
      Words.copyPadded(entries, starts[indexes[i]], out, places[i], Words.pad(lane[i]), largest);
    }
  }
}
