package io.pleat.benchmarks.data;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Seeded draws from the distributions that real columns follow. */
final class Dice {
  private static final String[] ONSETS =
      "t s w b m h f c d r l p n g th st sh ch pr tr br v k pl j".split(" ");
  private static final String[] VOWELS = "e a o i u ea ou ee ai y".split(" ");
  private static final String[] CODAS = "n r s t d l ng nd m st nt ck".split(" ");
  private static final int VOCABULARY = 20_000;
  private static final List<String> WORDS = inventWords(new Dice(0));

  // Unlike the newer generators, Random is specified to give the same sequence on every JDK.
  private final Random random;

  Dice(long seed) {
    // Neighbouring seeds would otherwise start with nearly the same draw.
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  double normal(double mean, double deviation) {
    return mean + deviation * random.nextGaussian();
  }

  /** A positive value with a long tail, as sizes, prices and latencies have. */
  double logNormal(double median, double sigma) {
    return median * StrictMath.exp(normal(0, sigma));
  }

  /** The wait for the next of a stream of independent arrivals. */
  long gap(double mean) {
    return (long) (-mean * StrictMath.log(1 - random.nextDouble()));
  }

  /** A rank below {@code bound}, about as likely as 1 / (rank + 1): Zipf's law. */
  int rank(int bound) {
    return (int) StrictMath.pow(bound + 1, random.nextDouble()) - 1;
  }

  /** One of the choices, the earlier ones more often. */
  String favourite(String... choices) {
    return choices[rank(choices.length)];
  }

  <T> @Nullable T sometimes(double probability, T value) {
    return chance(probability) ? value : null;
  }

  /** A random (version 4) UUID. */
  String uuid() {
    long high = (random.nextLong() & ~0xF000L) | 0x4000L;
    long low = (random.nextLong() >>> 2) | Long.MIN_VALUE;
    return new UUID(high, low).toString();
  }

  String hex(int digits) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < digits; i++) {
      text.append(Character.forDigit(below(16), 16));
    }
    return text.toString();
  }

  /** Made-up prose: word frequencies follow Zipf's law, and each word has favourite successors. */
  String words(int count) {
    StringBuilder text = new StringBuilder();
    int word = rank(VOCABULARY);
    for (int i = 0; i < count; i++) {
      text.append(i == 0 ? "" : chance(0.08) ? ", " : " ").append(WORDS.get(word));
      word = chance(0.35) ? new Dice(word * 8L + rank(8)).rank(VOCABULARY) : rank(VOCABULARY);
    }
    return text.toString();
  }

  static double rounded(double value, int places) {
    return decimal(value, places).doubleValue();
  }

  static BigDecimal decimal(double value, int places) {
    return new BigDecimal(value).setScale(places, RoundingMode.HALF_UP);
  }

  /** Common words are short. */
  private static List<String> inventWords(Dice dice) {
    return IntStream.range(0, VOCABULARY)
        .mapToObj(rank -> dice.syllables(rank < 150 ? 1 : 1 + dice.below(3)))
        .collect(Collectors.toUnmodifiableList());
  }

  private String syllables(int count) {
    StringBuilder word = new StringBuilder();
    for (int i = 0; i < count; i++) {
      word.append(favourite(ONSETS)).append(favourite(VOWELS));
      word.append(chance(0.5) ? favourite(CODAS) : "");
    }
    return word.toString();
  }
}
