package io.pleat.internal.gzip;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;

/** A seeded family of ordinary columns, as Parquet's plain encoding or a text file holds them. */
final class Columns {
  private final Map<String, Supplier<byte[]>> all = new LinkedHashMap<>();
  private final Random random = new Random(1);
  private final int size;

  private Columns(int size) {
    this.size = size;
  }

  /** Each has this size. Their bytes depend on the order in which they are made. */
  static Map<String, Supplier<byte[]>> of(int size) {
    Columns columns = new Columns(size);
    columns.addCounters();
    columns.addFewValues();
    columns.addDates();
    columns.addRepeats();
    return columns.all;
  }

  private void addCounters() {
    for (int width : new int[] {1, 2, 4, 8}) {
      for (long step : new long[] {1, -1, 3, 10, 1000}) {
        addNumbers("a counter in steps of " + step, width, row -> 1_000_000 + row * step);
      }
    }
    addNumbers("a counter as floats", 4, row -> Float.floatToIntBits((float) row));
    addNumbers("a counter as doubles", 8, row -> Double.doubleToLongBits(row));
    addNumbers("each id four times", 8, row -> row / 4);
    addLines("a counter as text", Integer::toString);
  }

  private void addFewValues() {
    for (int width : new int[] {1, 4, 8}) {
      for (int values : new int[] {2, 7, 100}) {
        addNumbers(values + " values", width, row -> random.nextInt(values));
      }
      for (int gap : new int[] {10, 200}) {
        addNumbers("one in " + gap, width, row -> random.nextInt(gap) == 0 ? random.nextLong() : 0);
      }
    }
    addNumbers("discounts", 8, row -> Double.doubleToLongBits(random.nextInt(11) / 100.0));
    String[] words = {"pending", "shipped", "returned to sender", "lost"};
    addLines("categories", row -> words[random.nextInt(words.length)]);
  }

  private void addDates() {
    addNumbers("days", 4, row -> 18_000 + random.nextInt(2500));
    addNumbers("sorted days", 4, row -> 18_000 + row / 300);
    addNumbers("seconds as microseconds", 8, row -> (1_700_000_000L + row) * 1_000_000);
    addLines("dates", row -> LocalDate.ofEpochDay(18_000 + random.nextInt(365)).toString());
    addLines("sorted dates", row -> LocalDate.ofEpochDay(18_000 + row / 3).toString());
  }

  private void addRepeats() {
    for (int period : new int[] {3, 7, 100, 5000, 30_000}) {
      byte[] once = noise(period);
      add("noise with a period of " + period, row -> once);
    }
    for (int length : new int[] {64, 1024, 5000}) {
      byte[][] blob = {{}};
      add(
          "blobs of " + length + ", each five times",
          row -> {
            blob[0] = row % 5 == 0 ? noise(length) : blob[0];
            return blob[0];
          });
    }
    addNumbers("a counter modulo 12", 4, row -> row % 12);
    addNumbers("a counter modulo 1000", 8, row -> row % 1000);
  }

  private byte[] noise(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }

  private void addNumbers(String name, int width, IntToLongFunction values) {
    byte[] bytes = new byte[width];
    add(
        name + " in " + width + " bytes",
        row -> {
          long value = values.applyAsLong(row);
          for (int i = 0; i < width; i++) {
            bytes[i] = (byte) (value >>> (Byte.SIZE * i));
          }
          return bytes;
        });
  }

  private void addLines(String name, IntFunction<String> lines) {
    add(name, row -> (lines.apply(row) + "\n").getBytes(US_ASCII));
  }

  private void add(String name, IntFunction<byte[]> rows) {
    all.put(
        name,
        () -> {
          ByteArrayOutputStream column = new ByteArrayOutputStream(size);
          for (int row = 0; column.size() < size; row++) {
            column.writeBytes(rows.apply(row));
          }
          return Arrays.copyOf(column.toByteArray(), size);
        });
  }
}
