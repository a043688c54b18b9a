package io.pleat.internal.pleat.rows;

import static io.pleat.internal.pleat.rows.Damage.require;

/** Gives each row an index into the entries of a dictionary. */
final class Key {
  private static final int MAX_REFERENCE = 15;

  final int count;
  final int entries;

  /** Later nodes may use them too, so they never change. */
  final int[] indexes;

  private Key(int count, int entries, int[] indexes) {
    this.count = count;
    this.entries = entries;
    this.indexes = indexes;
  }

  static Key read(Block block, int count) {
    int entries = block.in.varintUpTo(count);
    require(entries > 0);
    int[] indexes = Columns.readLane(block, count);
    require(Lanes.allUpTo(indexes, count, entries - 1));
    Key key = new Key(count, entries, indexes);
    block.keys.add(key);
    return key;
  }

  static Key readReference(Block block, int count) {
    int reference = block.in.unsignedByte();
    require(reference <= MAX_REFERENCE && reference < block.keys.size());
    Key key = block.keys.get(block.keys.size() - 1 - reference);
    require(key.count == count);
    return key;
  }

  /** Returns the entry of each row. */
  int[] lookUp(int[] table, Scratch scratch) {
    int[] numbers = scratch.ints(count);
    Lanes.gather(table, indexes, count, numbers);
    return numbers;
  }
}
