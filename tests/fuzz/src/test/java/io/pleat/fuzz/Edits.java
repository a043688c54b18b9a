package io.pleat.fuzz;

import static io.pleat.fuzz.Bytes.join;

import java.util.Arrays;
import java.util.Random;

/** Changed copies of bytes that are not empty. */
final class Edits {
  private static final int[] EXTREMES = {0, 1, 0x7F, 0x80, 0xFF};

  private Edits() {}

  static byte[] any(byte[] bytes, byte[] other, Random random) {
    switch (random.nextInt(8)) {
      case 0:
        return cut(bytes, random);
      case 1:
        return join(random.nextBoolean() ? bytes : cut(bytes, random), other);
      case 2:
        return join(cut(bytes, random), tail(bytes, random));
      case 3:
      case 4:
        return overwritten(bytes, random);
      default:
        return flipped(bytes, random);
    }
  }

  static byte[] cut(byte[] bytes, Random random) {
    return Arrays.copyOf(bytes, random.nextInt(bytes.length));
  }

  /** One bit is flipped. */
  static byte[] flipped(byte[] bytes, Random random) {
    byte[] copy = bytes.clone();
    copy[random.nextInt(copy.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
    return copy;
  }

  private static byte[] overwritten(byte[] bytes, Random random) {
    byte[] copy = bytes.clone();
    int from = random.nextInt(copy.length);
    int to = Math.min(copy.length, from + 1 + random.nextInt(4));
    Arrays.fill(copy, from, to, (byte) EXTREMES[random.nextInt(EXTREMES.length)]);
    return copy;
  }

  private static byte[] tail(byte[] bytes, Random random) {
    return Arrays.copyOfRange(bytes, random.nextInt(bytes.length), bytes.length);
  }
}
