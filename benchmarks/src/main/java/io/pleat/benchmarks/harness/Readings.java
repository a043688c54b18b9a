package io.pleat.benchmarks.harness;

import java.util.Arrays;
import java.util.Properties;
import java.util.stream.Collectors;

/** Numbers that a {@link SparkJvm} hands back on its standard output, each under a compound key. */
public final class Readings {
  private final Properties printed;

  /** The readings of a program that has printed these. */
  public Readings(Properties printed) {
    this.printed = printed;
  }

  /** Hands a number back; called in the {@link SparkJvm}. */
  public static void print(long value, Object... key) {
    System.out.println(name(key) + "=" + value);
  }

  /** The number that was printed under this key. */
  public long get(Object... key) {
    String value = printed.getProperty(name(key));
    if (value == null) {
      throw new IllegalStateException("No reading of " + name(key) + " is among " + printed);
    }
    return Long.parseLong(value);
  }

  /** The text of a compound key. */
  public static String name(Object... key) {
    return Arrays.stream(key)
        .map(part -> part instanceof Enum ? ((Enum<?>) part).name() : part.toString())
        .collect(Collectors.joining("."));
  }
}
