package io.pleat.columns;

import io.pleat.internal.devices.Route;
import io.pleat.internal.jni.NativeColumns;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import org.jspecify.annotations.Nullable;

/** The kernels of the native library, which must have been loaded. */
final class NativeKernels implements Kernels {
  /** Past this many entries for each row, to copy a dictionary costs more than a loop in Java. */
  private static final int MOST_COPIED_PER_ROW = 8;

  private static final Kernels IN_JAVA = new JavaKernels();

  private final int ceiling;
  private final Route route;

  NativeKernels(Settings settings) {
    ceiling = settings.isaCeilingCode();
    route = Route.start(settings.engine(), DeflateLevel.FAST);
  }

  @Override
  public long count(Mask mask, int from, int rows) {
    return NativeColumns.count(mask.memory.base, mask.placeOf(from), rows, ceiling);
  }

  @Override
  public long filter(Values values, Mask keep, int from, int rows, Values out, int outFrom) {
    return NativeColumns.filter(
        values.type().code,
        values.memory.base,
        values.placeOf(from),
        rows,
        keep.memory.base,
        keep.placeOf(from),
        out.memory.base,
        out.placeOf(outFrom),
        out.rows() - outFrom,
        ceiling);
  }

  @Override
  public long spread(Values values, int valuesFrom, Mask to, int from, int rows, Values out) {
    return NativeColumns.spread(
        values.type().code,
        values.memory.base,
        values.placeOf(valuesFrom),
        values.rows() - valuesFrom,
        to.memory.base,
        to.placeOf(from),
        out.memory.base,
        out.placeOf(from),
        rows,
        ceiling);
  }

  @Override
  public long range(Values values, int from, int rows, long low, long high, Mask out) {
    return NativeColumns.range(
        values.type().code,
        values.memory.base,
        values.placeOf(from),
        rows,
        low,
        high,
        out.memory.base,
        out.placeOf(from),
        ceiling);
  }

  @Override
  public long member(Values values, int from, int rows, long[] keys, Mask out) {
    return NativeColumns.member(
        values.type().code,
        values.memory.base,
        values.placeOf(from),
        rows,
        keys,
        startOf(keys),
        keys.length,
        out.memory.base,
        out.placeOf(from),
        ceiling);
  }

  @Override
  public long index(Values dictionary, Values indexes, int from, int rows, Values out) {
    if (dictionary.memory.isOnHeap() && dictionary.rows() / MOST_COPIED_PER_ROW > rows) {
      return IN_JAVA.index(dictionary, indexes, from, rows, out);
    }
    return NativeColumns.index(
        out.type().code,
        dictionary.memory.base,
        dictionary.placeOf(0),
        dictionary.rows(),
        indexes.type().code,
        indexes.memory.base,
        indexes.placeOf(from),
        rows,
        out.memory.base,
        out.placeOf(from),
        ceiling);
  }

  @Override
  public RunReader runReader(Values runs, int bitWidth) {
    Route ofStream = route.forStream();
    int[] cursor = new int[2];
    return (out, from, rows) ->
        ofStream.settle(
            NativeColumns.decode(
                runs.memory.base,
                runs.placeOf(0),
                runs.rows(),
                bitWidth,
                cursor,
                out.type().code,
                out.memory.base,
                out.placeOf(from),
                rows,
                ceiling,
                ofStream.code()));
  }

  @Override
  public long sum(Values values, @Nullable Mask validity, int from, int rows, long[] out) {
    return NativeColumns.sum(
        values.type().code,
        values.memory.base,
        values.placeOf(from),
        rows,
        validity == null ? null : validity.memory.base,
        validity == null ? 0 : validity.placeOf(from),
        out,
        startOf(out),
        ceiling);
  }

  @Override
  public long sumByKey(
      Values keys, Values values, @Nullable Mask validity, int from, int rows, long[] out) {
    return NativeColumns.sumByKey(
        keys.memory.base,
        keys.placeOf(from),
        values.type().code,
        values.memory.base,
        values.placeOf(from),
        rows,
        validity == null ? null : validity.memory.base,
        validity == null ? 0 : validity.placeOf(from),
        out,
        startOf(out),
        ceiling);
  }

  private static long startOf(long[] array) {
    return Values.of(array).placeOf(0);
  }
}
