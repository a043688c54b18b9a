package io.pleat.tabletests;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;

/** Seeded input that takes each of the codecs' paths. */
final class Samples {
  private static final int STRING_OFFSET = 40;
  private static final int ROW_SIZE = 88;

  private Samples() {}

  /** Rows as Spark shuffles them: a counter, a category, a price and a string. */
  static byte[] rows(int size) {
    Random random = new Random(1);
    ByteBuffer rows = ByteBuffer.allocate(size - size % (Integer.BYTES + ROW_SIZE));
    for (long id = 0; rows.hasRemaining(); id++) {
      byte[] name = line(random).getBytes(US_ASCII);
      ByteBuffer row = ByteBuffer.allocate(ROW_SIZE).order(LITTLE_ENDIAN);
      row.putLong(0).putLong(id).putLong(random.nextInt(7)).putDouble(random.nextInt(9999) / 100.0);
      row.putInt(name.length).putInt(STRING_OFFSET).put(name);
      rows.putInt(ROW_SIZE).put(row.array());
    }
    return rows.array();
  }

  static byte[] text(int size) {
    Random random = new Random(2);
    StringBuilder text = new StringBuilder();
    while (text.length() < size) {
      text.append(line(random)).append('\n');
    }
    return Arrays.copyOf(text.toString().getBytes(US_ASCII), size);
  }

  static byte[] noise(int size) {
    byte[] noise = new byte[size];
    new Random(3).nextBytes(noise);
    return noise;
  }

  /** From 41 to 48 characters, so that each fills the same words of a row. */
  private static String line(Random random) {
    return "the order of customer " + random.nextInt(1 << 20) + " left the warehouse";
  }
}
