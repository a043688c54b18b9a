package io.pleat.internal.pleat.rows;

import static io.pleat.internal.pleat.rows.Damage.require;

/** The sizes of a node's values, known to be within the format's limits. */
final class Sizes {
  private static final int MAX_SIZE = 131_071;

  final int count;
  final int[] lane;

  /** The sum of the sizes with their padding. */
  final int paddedSum;

  /** The union of the bits of all sizes: none is larger. */
  final int bound;

  Sizes(int[] lane, int count) {
    this.lane = lane;
    this.count = count;
    bound = Lanes.union(lane, count);
    require((bound & ~MAX_SIZE) == 0);
    int words = 0;
    for (int i = 0; i < count; i++) {
      words += (lane[i] + Words.SIZE - 1) >>> 3;
    }
    require(words <= Block.MAX_RAW_SIZE / Words.SIZE);
    paddedSum = words * Words.SIZE;
  }

  static Sizes read(Block block, int count) {
    return new Sizes(Columns.readLane(block, count), count);
  }

  boolean areWholeWords() {
    return bound % Words.SIZE == 0;
  }

  void addPaddedTo(int[] sums) {
    for (int i = 0; i < count; i++) {
      sums[i] += Words.pad(lane[i]);
    }
  }

  int sum() {
    return Lanes.sum(lane, count);
  }
}
