package io.pleat.internal.snappy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.xerial.snappy.Snappy;

class SnappyDecoderTest {
  private static final int TRIALS = Boolean.getBoolean("tests.all") ? 20_000 : 1000;

  @Test
  void readsWhatSnappyJavaWrites() throws IOException {
    Random random = new Random(1);
    for (int trial = 0; trial < TRIALS; trial++) {
      byte[] raw = literalsAndRepeats(random, random.nextInt(1 << random.nextInt(18)));

      assertThat(Arrays.equals(decode(Snappy.compress(raw), raw.length), raw))
          .as("trial %d", trial)
          .isTrue();
    }
  }

  @Test
  void readsTheLongFormsThatSnappyJavaNeverWrites() throws IOException {
    byte[] page = new byte[1 + 5 + 20 + 4 * 5];
    page[0] = 20 + 4 * 10;
    page[1] = (byte) (63 << 2);
    page[2] = 20 - 1;
    for (int i = 0; i < 20; i++) {
      page[6 + i] = (byte) i;
    }
    for (int at = 26; at < page.length; at += 5) {
      page[at] = (10 - 1) << 2 | 3;
      page[at + 1] = 17;
    }

    assertThat(decode(page, page[0])).isEqualTo(Snappy.uncompress(page));
  }

  @Test
  void aChangedPageIsRefusedOrReadAsSnappyJavaDoesIt() throws IOException {
    Random random = new Random(2);
    int refused = 0;
    for (int trial = 0; trial < 10 * TRIALS; trial++) {
      byte[] raw = literalsAndRepeats(random, 1 + random.nextInt(400));
      byte[] page = Snappy.compress(raw);
      page[random.nextInt(page.length)] = (byte) random.nextInt();
      page = Arrays.copyOf(page, page.length + (trial % 8 == 0 ? 1 - random.nextInt(3) : 0));
      boolean isValid =
          Snappy.isValidCompressedBuffer(page) && Snappy.uncompressedLength(page) == raw.length;

      assertThat(decode(page, raw.length))
          .as("trial %d", trial)
          .isEqualTo(isValid ? Snappy.uncompress(page) : null);
      refused += isValid ? 0 : 1;
    }
    assertThat(refused).isBetween(TRIALS, 9 * TRIALS);
  }

  private static byte[] literalsAndRepeats(Random random, int size) {
    byte[] raw = new byte[size];
    for (int at = 0; at < size; ) {
      int distance =
          random.nextBoolean() ? 0 : Math.min(at, 1 + random.nextInt(1 << random.nextInt(14)));
      for (int end = Math.min(size, at + 1 + random.nextInt(1 << random.nextInt(9)));
          at < end;
          at++) {
        raw[at] = distance == 0 ? (byte) random.nextInt() : raw[at - distance];
      }
    }
    return raw;
  }

  /** Null if it is refused. Neither array has a byte to spare at its end. */
  private static byte @Nullable [] decode(byte[] page, int size) {
    byte[] in = new byte[3 + page.length];
    System.arraycopy(page, 0, in, 3, page.length);
    byte[] out = new byte[size];
    try {
      SnappyDecoder.decode(in, 3, in.length, out, size);
      return out;
    } catch (IOException e) {
      assertThat(e).hasMessageStartingWith("a Snappy page is damaged");
      return null;
    }
  }
}
