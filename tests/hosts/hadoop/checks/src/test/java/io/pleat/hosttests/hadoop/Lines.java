package io.pleat.hosttests.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Text for the tests: different lines, in order, that compress to about a third. */
final class Lines {
  /** Enough for three pieces of a {@code .gz} file. */
  static final int MANY = 40_000;

  private Lines() {}

  /** Each line is a key, a tab and a value. */
  static List<String> of(int count) {
    Random random = new Random(count);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                String.format(
                    Locale.ROOT,
                    "%07d\tparcel %x went to Zürich, door %d",
                    i,
                    random.nextLong(),
                    i))
        .collect(toList());
  }

  static byte[] bytes(List<String> lines) {
    return (String.join("\n", lines) + "\n").getBytes(UTF_8);
  }
}
