package io.pleat.hosttests.reference;

/** For each row, an index into so many entries. */
final class Key {
  final int entries;
  private final long[] indexes;

  Key(int entries, long[] indexes) {
    for (long index : indexes) {
      BrokenRule.require(index < entries, "an index is below k");
    }
    this.entries = entries;
    this.indexes = indexes;
  }

  int rows() {
    return indexes.length;
  }

  int index(int row) {
    return (int) indexes[row];
  }
}
