package io.pleat.columns;

import io.pleat.internal.devices.EngineChoice;
import io.pleat.internal.settings.Settings;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Filters, compares, looks up, decodes and sums columns with the CPU's vector instructions, or in
 * plain Java where the native library cannot load. Every CPU and engine gives the same results.
 * Immutable and thread-safe.
 *
 * <p>A kernel writes only to its last argument, which must not overlap another. Arguments whose
 * types or lengths do not agree are an {@link IllegalArgumentException}.
 *
 * <p>Floating-point values compare as in SQL: the two zeros are equal, and all NaNs are equal and
 * above everything else.
 */
public final class ColumnKernels {
  private static final int KEYS = 256;
  private static final int SUM_WORDS = 2;

  private final Kernels kernels;

  /** Takes {@code pleat.cpu} and {@code pleat.engine} from the system properties. */
  public ColumnKernels() {
    this(Map.of());
  }

  /**
   * Takes {@code pleat.cpu} and {@code pleat.engine} from a map, or else the system properties.
   *
   * @throws IllegalArgumentException if a setting has a bad value
   * @throws IllegalStateException if an engine that is named cannot start
   */
  public ColumnKernels(Map<String, String> settings) {
    Settings parsed = Settings.from(settings, "");
    kernels = EngineChoice.isJava(parsed) ? new JavaKernels() : new NativeKernels(parsed);
  }

  /** How many of a mask's bits are set. */
  public int count(Mask mask) {
    return Blocks.run(mask.rows(), (from, rows, unused) -> kernels.count(mask, from, rows));
  }

  /** Copies the values whose bits are set to the start of {@code out}, and returns how many. */
  public int filter(Values values, Mask keep, Values out) {
    requireSameRows(values.rows(), keep.rows());
    requireOutput(values, out);
    int kept =
        Blocks.run(
            values.rows(),
            (from, rows, soFar) -> kernels.filter(values, keep, from, rows, out, soFar));
    if (kept < 0) {
      throw new IllegalArgumentException(
          "The mask keeps " + count(keep) + " rows, but the output has room for " + out.rows());
    }
    return kept;
  }

  /**
   * The reverse of a filter: gives the values to the rows whose bits are set, and 0 to the rest.
   */
  public void spread(Values values, Mask to, Values out) {
    requireSameRows(out.rows(), to.rows());
    requireSameRows(values.rows(), count(to));
    requireOutput(values, out);
    Blocks.run(
        out.rows(),
        (from, rows, soFar) -> {
          long status = kernels.spread(values, soFar, to, from, rows, out);
          boolean isLast = from + rows == out.rows();
          return status < 0 || isLast ? status : kernels.count(to, from, rows);
        });
  }

  /** Marks the integers that equal a value. */
  public void equal(Values values, long value, Mask out) {
    range(values, value, value, out);
  }

  /** Marks the floating-point values that equal a number. */
  public void equal(Values values, double value, Mask out) {
    range(values, value, value, out);
  }

  /** Marks the integers from {@code low} to {@code high}, both included. */
  public void range(Values values, long low, long high, Mask out) {
    ValueType type = requireKind(values, /* isFloat= */ false);
    markRange(values, Math.max(low, Keys.lowest(type)), Math.min(high, Keys.highest(type)), out);
  }

  /** Marks the floating-point values from {@code low} to {@code high}, both included. */
  public void range(Values values, double low, double high, Mask out) {
    ValueType type = requireKind(values, /* isFloat= */ true);
    markRange(values, Keys.ceiling(type, low), Keys.floor(type, high), out);
  }

  /** Marks the integers that are in a set, which may be in any order. */
  public void in(Values values, long[] set, Mask out) {
    ValueType type = requireKind(values, /* isFloat= */ false);
    markMembers(
        values,
        Arrays.stream(set).filter(key -> key >= Keys.lowest(type) && key <= Keys.highest(type)),
        out);
  }

  /** Marks the floating-point values that are in a set, which may be in any order. */
  public void in(Values values, double[] set, Mask out) {
    ValueType type = requireKind(values, /* isFloat= */ true);
    markMembers(
        values,
        Arrays.stream(set)
            .filter(member -> Keys.floor(type, member) == Keys.ceiling(type, member))
            .mapToLong(member -> Keys.floor(type, member)),
        out);
  }

  /**
   * Gives each row of {@code out} the dictionary's entry at its index, which is read as unsigned.
   *
   * @throws IndexOutOfBoundsException if an index lies outside the dictionary
   */
  public void index(Values dictionary, Values indexes, Values out) {
    requireKind(indexes, /* isFloat= */ false);
    requireSameRows(indexes.rows(), out.rows());
    requireOutput(dictionary, out);
    int status =
        Blocks.run(
            out.rows(),
            (from, rows, unused) -> kernels.index(dictionary, indexes, from, rows, out));
    if (status < 0) {
      throw new IndexOutOfBoundsException(
          "An index lies outside the dictionary of " + dictionary.rows() + " entries");
    }
  }

  /**
   * Starts to decode a buffer's remaining bytes, which are runs alone, without the length or the
   * bit width that Parquet puts before some. The width is from 0 to 32.
   */
  public HybridDecoder hybridDecoder(ByteBuffer runs, int bitWidth) {
    if (bitWidth < 0 || bitWidth > Integer.SIZE) {
      throw new IllegalArgumentException("A bit width is from 0 to 32, not " + bitWidth);
    }
    return new HybridDecoder(Values.of(ValueType.INT8, runs), bitWidth, kernels);
  }

  /**
   * Adds the values whose validity bits are set, or all if there is no mask. Floating-point values
   * are added as doubles, in the fixed order that {@code docs/columns.md} gives.
   */
  public Sum sum(Values values, @Nullable Mask validity) {
    return addUp(
        values, validity, 1, (from, rows, out) -> kernels.sum(values, validity, from, rows, out))[
        0];
  }

  /** The same for each key. The keys are {@code INT8}, and index the 256 sums as unsigned. */
  public List<Sum> sumByKey(Values keys, Values values, @Nullable Mask validity) {
    if (keys.type() != ValueType.INT8) {
      throw new IllegalArgumentException("Keys must be INT8, not " + keys.type());
    }
    requireSameRows(keys.rows(), values.rows());
    return List.of(
        addUp(
            values,
            validity,
            KEYS,
            (from, rows, out) -> kernels.sumByKey(keys, values, validity, from, rows, out)));
  }

  private interface SumCall {
    long run(int from, int rows, long[] out);
  }

  private static Sum[] addUp(Values values, @Nullable Mask validity, int groups, SumCall call) {
    if (validity != null) {
      requireSameRows(values.rows(), validity.rows());
    }
    Sum[] sums = new Sum[groups];
    Arrays.fill(sums, Sum.empty(values.type()));
    long[] block = new long[groups * SUM_WORDS];
    Blocks.run(
        values.rows(),
        (from, rows, unused) -> {
          long status = call.run(from, rows, block);
          Arrays.setAll(
              sums, key -> sums[key].plus(block[key * SUM_WORDS], block[key * SUM_WORDS + 1]));
          return status;
        });
    return sums;
  }

  private void markRange(Values values, long low, long high, Mask out) {
    if (low > high) {
      markMembers(values, LongStream.empty(), out);
      return;
    }
    requireOutput(values, out);
    Blocks.run(
        values.rows(), (from, rows, unused) -> kernels.range(values, from, rows, low, high, out));
  }

  private void markMembers(Values values, LongStream keys, Mask out) {
    requireOutput(values, out);
    long[] set = keys.sorted().toArray();
    Blocks.run(values.rows(), (from, rows, unused) -> kernels.member(values, from, rows, set, out));
  }

  private static ValueType requireKind(Values values, boolean isFloat) {
    if (values.type().isFloat() != isFloat) {
      throw new IllegalArgumentException(
          "This method takes "
              + (isFloat ? "floating-point values" : "integers")
              + ", not "
              + values.type());
    }
    return values.type();
  }

  private static void requireSameRows(int first, int second) {
    if (first != second) {
      throw new IllegalArgumentException(
          "The arguments differ in rows: " + first + " and " + second);
    }
  }

  private static void requireOutput(Values values, Values out) {
    if (values.type() != out.type()) {
      throw new IllegalArgumentException(
          "The values are " + values.type() + ", but the output is " + out.type());
    }
    out.memory.requireWritable();
  }

  private static void requireOutput(Values values, Mask out) {
    requireSameRows(values.rows(), out.rows());
    out.memory.requireWritable();
  }
}
