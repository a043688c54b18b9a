package io.pleat.columns;

import io.pleat.internal.buffer.Status;
import io.pleat.internal.kernels.ColumnView;
import io.pleat.internal.kernels.Comparisons;
import io.pleat.internal.kernels.MaskView;
import io.pleat.internal.kernels.Runs;
import io.pleat.internal.kernels.Selection;
import io.pleat.internal.kernels.Sums;
import org.jspecify.annotations.Nullable;

/** The kernels of the plain-Java engine. */
final class JavaKernels implements Kernels {
  private static final long DONE = 0;

  @Override
  public long count(Mask mask, int from, int rows) {
    return bits(mask, from, rows).count();
  }

  @Override
  public long filter(Values values, Mask keep, int from, int rows, Values out, int outFrom) {
    MaskView bits = bits(keep, from, rows);
    int kept = bits.count();
    if (kept > out.rows() - outFrom) {
      return Status.NO_ROOM;
    }
    Selection.filter(cells(values, from, rows), bits, cells(out, outFrom, kept));
    return kept;
  }

  @Override
  public long spread(Values values, int valuesFrom, Mask to, int from, int rows, Values out) {
    ColumnView rest = cells(values, valuesFrom, values.rows() - valuesFrom);
    Selection.spread(rest, bits(to, from, rows), cells(out, from, rows));
    return DONE;
  }

  @Override
  public long range(Values values, int from, int rows, long low, long high, Mask out) {
    Comparisons.range(cells(values, from, rows), low, high, bits(out, from, rows));
    return DONE;
  }

  @Override
  public long member(Values values, int from, int rows, long[] keys, Mask out) {
    Comparisons.member(cells(values, from, rows), keys, bits(out, from, rows));
    return DONE;
  }

  @Override
  public long index(Values dictionary, Values indexes, int from, int rows, Values out) {
    ColumnView entries = cells(dictionary, 0, dictionary.rows());
    return Selection.index(entries, cells(indexes, from, rows), cells(out, from, rows))
        ? DONE
        : Status.MALFORMED;
  }

  @Override
  public RunReader runReader(Values runs, int bitWidth) {
    Runs reader =
        new Runs(runs.memory.base, Memory.offsetOf(runs.placeOf(0)), runs.rows(), bitWidth);
    return (out, from, rows) -> reader.read(cells(out, from, rows)) ? DONE : Status.MALFORMED;
  }

  @Override
  public long sum(Values values, @Nullable Mask validity, int from, int rows, long[] out) {
    Sums.sum(cells(values, from, rows), validity == null ? null : bits(validity, from, rows), out);
    return DONE;
  }

  @Override
  public long sumByKey(
      Values keys, Values values, @Nullable Mask validity, int from, int rows, long[] out) {
    MaskView valid = validity == null ? null : bits(validity, from, rows);
    Sums.sumByKey(cells(keys, from, rows), cells(values, from, rows), valid, out);
    return DONE;
  }

  private static ColumnView cells(Values values, int from, int rows) {
    ValueType type = values.type();
    long offset = Memory.offsetOf(values.placeOf(from));
    return new ColumnView(values.memory.base, offset, rows, type.width(), type.isFloat());
  }

  private static MaskView bits(Mask mask, int from, int rows) {
    return new MaskView(mask.memory.base, Memory.offsetOf(mask.placeOf(from)), rows);
  }
}
