package io.pleat.internal.installer;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The releases of a library whose internals Pleat knows. Only major and minor numbers count. */
public final class Versions {
  private static final Pattern NUMBERS = Pattern.compile("(\\d{1,6})\\.(\\d{1,6})");

  private final String first;
  private final String last;

  /** Both ends belong to the range. */
  public Versions(String first, String last) {
    this.first = first;
    this.last = last;
  }

  /** Accepts a version in the range, with any vendor's suffix, such as 1.13.1-amzn-2. */
  public void check(String version) throws UnknownLibraryException {
    int[] numbers = numbersOf(version);
    if (Arrays.compare(numbers, numbersOf(first)) < 0
        || Arrays.compare(numbers, numbersOf(last)) > 0) {
      throw new UnknownLibraryException(
          "Pleat knows versions " + first + " to " + last + ", and this is " + version);
    }
  }

  private static int[] numbersOf(String version) {
    Matcher match = NUMBERS.matcher(version);
    return match.lookingAt()
        ? new int[] {Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2))}
        : new int[0];
  }
}
