package io.pleat.internal.pleat.rows;

import static io.pleat.internal.pleat.rows.Damage.require;

/** Reads the nodes that are columns of numbers. */
final class Columns {
  private static final int SHIFT_FOLLOWS = 128;
  private static final int HEX_TOP_BITS = 0xC0C0C0C0;
  private static final int DIGIT_BITS = 52;
  private static final double[] POWERS_OF_TEN = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12
  };

  private Columns() {}

  static Column read(Block block, int count) {
    return Tag.readColumn(block, count);
  }

  static int[] readLane(Block block, int count) {
    Column column = read(block, count);
    require(column.high == null);
    return column.low;
  }

  static int[] constant(Block block, int count) {
    return block.scratch.filled(count, block.in.signedVarint());
  }

  static int[] packed(Block block, int count) {
    int first = block.in.unsignedByte();
    int width = first & ~SHIFT_FOLLOWS;
    int shift = first >= SHIFT_FOLLOWS ? block.in.unsignedByte() : 0;
    require(width + shift <= Integer.SIZE);
    int base = block.in.signedVarint();
    int[] lane = PackedCodes.read(block, count, width);
    if (base != 0 || shift != 0) {
      Lanes.scale(lane, count, base, 1 << shift);
    }
    return lane;
  }

  static int[] perByte(Block block, int count) {
    int base = block.in.fixedInt();
    int widths = block.in.unsignedShort();
    int sum = 0;
    for (int rest = widths; rest != 0; rest >>>= 4) {
      require((rest & 15) <= Byte.SIZE);
      sum += rest & 15;
    }
    int[] lane = PackedCodes.read(block, count, sum);
    Lanes.spreadFields(lane, count, base, widths);
    return lane;
  }

  static int[] delta(Block block, int count) {
    require(count > 0);
    int first = block.in.signedVarint();
    int[] steps = readLane(block, count - 1);
    int[] lane = block.scratch.ints(count);
    Lanes.accumulate(first, steps, count - 1, lane);
    return lane;
  }

  static int[] rotated(Block block, int count) {
    int[] lane = readLane(block, count);
    Lanes.rotate(lane, count);
    return lane;
  }

  static int[] hex(Block block, int count) {
    int gap = block.in.unsignedByte();
    int[] lane = readLane(block, count);
    require((Lanes.union(lane, count) & HEX_TOP_BITS) == 0);
    Lanes.widenHexGap(lane, count, gap);
    return lane;
  }

  static int[] scaled(Block block, int count) {
    int base = block.in.signedVarint();
    int step = block.in.varint();
    int[] lane = readLane(block, count);
    Lanes.scale(lane, count, base, step);
    return lane;
  }

  static Column runs(Block block, int count) {
    Bitmap ends = Bitmap.read(block, count);
    Column runs = read(block, ends.marked + 1);
    return new Column(
        repeat(runs.low, ends, block.scratch),
        runs.high == null ? null : repeat(runs.high, ends, block.scratch));
  }

  // As a sum of steps, which are 0 within a run: no branch depends on a run's length.
  private static int[] repeat(int[] runs, Bitmap ends, Scratch scratch) {
    int[] lane = scratch.filled(ends.count, 0);
    int[] lastRows = ends.markedRows();
    for (int run = 0; run < ends.marked; run++) {
      lane[lastRows[run]] = runs[run + 1] - runs[run];
    }
    Lanes.sumsBefore(lane, ends.count, runs[0]);
    return lane;
  }

  static Column split(Block block, int count) {
    Bitmap bitmap = Bitmap.read(block, count);
    Column marked = read(block, bitmap.marked);
    Column others = read(block, bitmap.unmarked());
    Scratch scratch = block.scratch;
    int[] low = merge(bitmap, marked.low, others.low, scratch);
    if (marked.high == null && others.high == null) {
      return new Column(low, null);
    }
    int[] markedHigh = marked.highOrZeros(bitmap.marked, scratch);
    int[] othersHigh = others.highOrZeros(bitmap.unmarked(), scratch);
    return new Column(low, merge(bitmap, markedHigh, othersHigh, scratch));
  }

  private static int[] merge(Bitmap bitmap, int[] marked, int[] others, Scratch scratch) {
    int[] lane = scratch.ints(bitmap.count);
    Lanes.scatter(marked, bitmap.marked, bitmap.markedRows(), lane);
    Lanes.scatter(others, bitmap.unmarked(), bitmap.unmarkedRows(), lane);
    return lane;
  }

  static Column dictionary(Block block, int count) {
    return readEntries(block, Key.read(block, count));
  }

  static Column keyed(Block block, int count) {
    return readEntries(block, Key.readReference(block, count));
  }

  private static Column readEntries(Block block, Key key) {
    Column entries = read(block, key.entries);
    return new Column(
        key.lookUp(entries.low, block.scratch),
        entries.high == null ? null : key.lookUp(entries.high, block.scratch));
  }

  static Column twoLanes(Block block, int count) {
    return new Column(readLane(block, count), readLane(block, count));
  }

  static Column signExtended(Block block, int count) {
    int[] low = readLane(block, count);
    int[] high = block.scratch.ints(count);
    Lanes.signs(low, count, high);
    return new Column(low, high);
  }

  static Column wideScaled(Block block, int count) {
    long base = block.in.varint64();
    long step = block.in.varint64();
    Column steps = read(block, count);
    int[] high = steps.highOrZeros(count, block.scratch);
    Lanes.scaleWide(steps.low, high, count, base, step);
    return new Column(steps.low, high);
  }

  static Column decimalDoubles(Block block, int count) {
    int exponent = block.in.unsignedByte();
    require(exponent < POWERS_OF_TEN.length);
    Column digits = read(block, count);
    int[] high = digits.highOrZeros(count, block.scratch);
    require(Lanes.allFit(high, count, DIGIT_BITS - Integer.SIZE));
    Lanes.divideAsDoubles(digits.low, high, count, POWERS_OF_TEN[exponent]);
    return new Column(digits.low, high);
  }
}
