package io.pleat.columns;

import org.jspecify.annotations.Nullable;

/**
 * An engine's kernels, on one of {@link Blocks}: {@code rows} rows from {@code from}. The arguments
 * have been checked. A negative result is a {@link io.pleat.internal.buffer.Status}.
 */
interface Kernels {
  /** Decodes Parquet's runs, going on from where it stopped. */
  interface RunReader {
    long read(Values out, int from, int rows);
  }

  /** Returns how many bits are set. */
  long count(Mask mask, int from, int rows);

  /** Writes from row {@code outFrom} on, and returns how many values were kept. */
  long filter(Values values, Mask keep, int from, int rows, Values out, int outFrom);

  /** Reads from row {@code valuesFrom} on. */
  long spread(Values values, int valuesFrom, Mask to, int from, int rows, Values out);

  /** Marks the values whose {@link Keys} lie from {@code low} to {@code high}. */
  long range(Values values, int from, int rows, long low, long high, Mask out);

  /** Marks the values whose {@link Keys} are among the given ones, which are sorted. */
  long member(Values values, int from, int rows, long[] keys, Mask out);

  /** An index outside the dictionary is malformed. */
  long index(Values dictionary, Values indexes, int from, int rows, Values out);

  RunReader runReader(Values runs, int bitWidth);

  /** Writes the total's bits and the count. */
  long sum(Values values, @Nullable Mask validity, int from, int rows, long[] out);

  /** Writes the same for each of 256 keys. */
  long sumByKey(
      Values keys, Values values, @Nullable Mask validity, int from, int rows, long[] out);
}
