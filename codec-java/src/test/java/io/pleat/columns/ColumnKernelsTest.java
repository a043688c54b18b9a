package io.pleat.columns;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The API on each engine, against simple loops. The native tests and {@link EnginesAgreeTest} go
 * through every type, length and alignment.
 */
@ParameterizedClass
@CsvSource({"pleat.cpu, baseline", "pleat.cpu, avx512", "pleat.engine, java"})
@Tag("plain-java")
class ColumnKernelsTest {
  private static final int ROWS = 2 * Blocks.ROWS + 1003;

  private final ColumnKernels kernels;
  private final Random random = new Random(7);
  private final int[] ints = random.ints(ROWS, -1000, 1000).toArray();
  private final long[] words = random.longs(ROWS / 64 + 1).toArray();
  private final BitSet bits = BitSet.valueOf(words).get(0, ROWS);
  private final Mask mask = Mask.of(words, ROWS);

  ColumnKernelsTest(String setting, String value) {
    kernels = new ColumnKernels(Map.of(setting, value));
  }

  private static int[] marked(int rows, Consumer<Mask> kernel) {
    byte[] out = new byte[(rows + 7) / 8];
    Arrays.fill(out, (byte) -1);
    kernel.accept(Mask.of(out, rows));
    return BitSet.valueOf(out).stream().toArray();
  }

  @Test
  void aLongColumnIsFilteredAndSpreadAgain() {
    int[] kept = new int[bits.cardinality()];
    int[] spread = new int[ROWS];
    assertThat(kernels.filter(Values.of(ints), mask, Values.of(kept))).isEqualTo(kept.length);
    kernels.spread(Values.of(kept), mask, Values.of(spread));

    assertThat(kept).isEqualTo(bits.stream().map(row -> ints[row]).toArray());
    assertThat(spread)
        .isEqualTo(IntStream.range(0, ROWS).map(row -> bits.get(row) ? ints[row] : 0).toArray());
  }

  @Test
  void buffersOfEveryKindAreReadFromTheirPositions() {
    for (ByteBuffer buffer :
        List.of(ByteBuffer.allocate(99).position(2).slice(), ByteBuffer.allocateDirect(99))) {
      buffer
          .order(ByteOrder.LITTLE_ENDIAN)
          .putShort(3, (short) 500)
          .putShort(5, (short) -7)
          .position(3)
          .limit(7);
      for (ByteBuffer view : List.of(buffer, buffer.asReadOnlyBuffer())) {
        assertThat(kernels.sum(Values.of(ValueType.INT16, view), null).asLong()).isEqualTo(493);
        assertThat(kernels.sum(Values.of(ValueType.INT16, view).slice(1, 1), null).asLong())
            .isEqualTo(-7);
        assertThat(view.position()).isEqualTo(3);
      }
    }
  }

  @Test
  void integerBoundsMayLieOutsideTheType() {
    Values bytes = Values.of(new byte[] {-128, -1, 0, 44, 127});
    assertThat(marked(5, out -> kernels.range(bytes, -1000, 0, out))).containsExactly(0, 1, 2);
    assertThat(marked(5, out -> kernels.range(bytes, Long.MIN_VALUE, Long.MAX_VALUE, out)))
        .hasSize(5);
    assertThat(marked(5, out -> kernels.range(bytes, 1, -1, out))).isEmpty();
    assertThat(marked(5, out -> kernels.equal(bytes, 300, out))).isEmpty();
    assertThat(marked(5, out -> kernels.in(bytes, new long[] {300, 127, -1, 127}, out)))
        .containsExactly(1, 4);
    assertThat(marked(ROWS, out -> kernels.range(Values.of(ints), -5, 17, out)))
        .isEqualTo(
            IntStream.range(0, ROWS).filter(row -> ints[row] >= -5 && ints[row] <= 17).toArray());
  }

  @Test
  void floatsCompareAsInSql() {
    float[] floats = {
      Float.NEGATIVE_INFINITY,
      -0.1f,
      -0f,
      0f,
      Float.MIN_VALUE,
      0.1f,
      Float.MAX_VALUE,
      Float.POSITIVE_INFINITY,
      Float.NaN
    };
    double[] doubles = IntStream.range(0, floats.length).mapToDouble(i -> floats[i]).toArray();
    double[] bounds = {
      NEGATIVE_INFINITY,
      -1e300,
      -0.1,
      -1e-60,
      -0.0,
      0,
      1e-60,
      0.1,
      0.1f,
      1e300,
      POSITIVE_INFINITY,
      NaN
    };
    for (Values values : List.of(Values.of(floats), Values.of(doubles))) {
      for (double low : bounds) {
        for (double high : bounds) {
          assertThat(marked(9, out -> kernels.range(values, low, high, out)))
              .as("%s to %s", low, high)
              .isEqualTo(
                  IntStream.range(0, 9)
                      .filter(i -> order(low, doubles[i]) <= 0 && order(doubles[i], high) <= 0)
                      .toArray());
          assertThat(marked(9, out -> kernels.in(values, new double[] {low, high}, out)))
              .as("%s or %s", low, high)
              .isEqualTo(
                  IntStream.range(0, 9)
                      .filter(i -> order(low, doubles[i]) == 0 || order(doubles[i], high) == 0)
                      .toArray());
        }
      }
    }
  }

  private static int order(double first, double second) {
    return first == second ? 0 : Double.compare(first, second);
  }

  @Test
  void indexesAreUnsignedAndMustLieInTheDictionary() {
    double[] dictionary = IntStream.range(0, 200).mapToDouble(i -> i / 2.0).toArray();
    double[] out = new double[2];
    kernels.index(Values.of(dictionary), Values.of(new byte[] {3, (byte) 199}), Values.of(out));
    assertThat(out).containsExactly(1.5, 99.5);
    assertThatThrownBy(
            () ->
                kernels.index(Values.of(dictionary), Values.of(new int[] {0, -1}), Values.of(out)))
        .isInstanceOf(IndexOutOfBoundsException.class)
        .hasMessageContaining("200 entries");
  }

  @Test
  void runsAreDecodedInParts() throws IOException {
    // The packing of 0 to 7 in Parquet's specification, then five 6s.
    byte[] runs = {3, (byte) 0x88, (byte) 0xC6, (byte) 0xFA, 10, 6};
    HybridDecoder decoder = kernels.hybridDecoder(ByteBuffer.wrap(runs), 3);
    short[] out = new short[13];
    decoder.read(Values.of(out).slice(0, 3));
    decoder.read(Values.of(out).slice(3, 10));
    assertThat(out).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 6, 6, 6, 6, 6);
    assertThatThrownBy(() -> decoder.read(Values.of(out)))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("end too soon");
  }

  @Test
  void doublesAreAddedInTheDocumentedOrder() {
    double[] values = random.doubles(ROWS).map(x -> (x - 0.5) * Math.pow(10, 20 * x)).toArray();
    byte[] keys = new byte[ROWS];
    random.nextBytes(keys);
    BitSet ofKey = (BitSet) bits.clone();
    IntStream.range(0, ROWS).filter(row -> keys[row] != (byte) 200).forEach(ofKey::clear);

    Sum all = kernels.sum(Values.of(values), mask);
    Sum some = kernels.sumByKey(Values.of(keys), Values.of(values), mask).get(200);

    assertThat(all.asDouble()).isEqualTo(inOrder(values, bits, 16));
    assertThat(all.count()).isEqualTo(bits.cardinality());
    assertThat(some.average()).isEqualTo(inOrder(values, ofKey, 8) / ofKey.cardinality());
  }

  private static double inOrder(double[] values, BitSet chosen, int lanes) {
    double[][] blocks = new double[values.length / 262_144 + 1][lanes];
    chosen.stream().forEach(row -> blocks[row / 262_144][row % lanes] += values[row]);
    return Arrays.stream(blocks)
        .mapToDouble(block -> Arrays.stream(block).reduce(0, Double::sum))
        .reduce(0, Double::sum);
  }

  @Test
  void nothingSumsToZeroAndHasNoAverage() {
    Sum none = kernels.sum(Values.of(new long[0]), null);
    assertThat(none.asLong()).isZero();
    assertThat(none.average()).isNaN();
  }

  @Test
  void argumentsThatDoNotAgreeAreRefused() {
    Values values = Values.of(ints);
    assertThatThrownBy(() -> kernels.filter(values, mask, Values.of(new int[5])))
        .hasMessageContaining("room for 5");
    assertThatThrownBy(() -> kernels.filter(values, mask, Values.of(new long[5])))
        .hasMessageContaining("INT64");
    assertThatThrownBy(() -> kernels.sum(values.slice(0, 9), mask))
        .hasMessageContaining("differ in rows");
    assertThatThrownBy(() -> kernels.equal(values, 0.5, mask))
        .hasMessageContaining("floating-point");
    assertThatThrownBy(() -> Mask.of(new byte[1], 9)).hasMessageContaining("9 rows");
    assertThatThrownBy(
            () ->
                kernels.equal(
                    values.slice(0, 8),
                    1,
                    Mask.of(ByteBuffer.allocateDirect(1).asReadOnlyBuffer(), 8)))
        .isInstanceOf(ReadOnlyBufferException.class);
  }
}
