package io.pleat.hosttests.rows;

import java.util.Random;
import java.util.function.LongUnaryOperator;

/**
 * How the values of a column run. A distribution gives each row a number, and {@link Values} turns
 * that number into a value of the column's type, equal numbers into equal values.
 */
enum Distribution {
  CONSTANT,
  SORTED,
  RUNS,
  FEW_VALUES,
  SKEWED,
  NARROW_RANGE,
  MOSTLY_ZERO,
  RARE_OUTLIERS,
  EXTREMES,
  CHANGES_MIDWAY,
  UNIFORM;

  private static final long[] EDGES = {
    0,
    1,
    -1,
    Integer.MAX_VALUE,
    Integer.MIN_VALUE,
    1L << 31,
    1L << 32,
    (1L << 32) - 1,
    Long.MAX_VALUE,
    Long.MIN_VALUE
  };

  /** Returns a function from row number to number, to be called in row order. */
  LongUnaryOperator start(Random random) {
    long base = random.nextBoolean() ? 0 : random.nextLong() >> random.nextInt(64);
    int range = 1 << random.nextInt(31);
    switch (this) {
      case CONSTANT:
        return row -> base;
      case SORTED:
        long step = (1L + random.nextInt(100)) * (random.nextBoolean() ? 1 : -1);
        int jitter = random.nextBoolean() ? 1 : (int) Math.abs(step);
        return row -> base + row * step + random.nextInt(jitter);
      case RUNS:
        int length = 2 + random.nextInt(300);
        return row -> base + Values.scramble(row / length) % range;
      case FEW_VALUES:
        long[] choices = random.longs(2 + random.nextInt(1 << random.nextInt(10))).toArray();
        return row -> choices[random.nextInt(choices.length)];
      case SKEWED:
        return row -> base + (long) Math.pow(range, random.nextDouble());
      case NARROW_RANGE:
        return row -> base + random.nextInt(range);
      case MOSTLY_ZERO:
        return row -> random.nextInt(10) == 0 ? base + random.nextInt(range) : 0;
      case RARE_OUTLIERS:
        return row -> random.nextInt(200) == 0 ? random.nextLong() : base + random.nextInt(100);
      case EXTREMES:
        return row -> EDGES[random.nextInt(EDGES.length)];
      case CHANGES_MIDWAY:
        LongUnaryOperator before = any(random).start(random);
        LongUnaryOperator after = any(random).start(random);
        int change = random.nextInt(2000);
        return row -> (row < change ? before : after).applyAsLong(row);
      case UNIFORM:
        return row -> random.nextLong();
    }
    throw new AssertionError(this);
  }

  static Distribution any(Random random) {
    return values()[random.nextInt(values().length)];
  }
}
