package io.pleat.hosttests.reference;

import java.util.LinkedHashMap;
import java.util.Map;

/** How often a decoder has met each tag, layout and bitmap form. */
public final class Census {
  private final Map<String, Integer> counts = new LinkedHashMap<>();

  /** Starts with a count of 0 for all that the format has. */
  public Census() {
    expect("tag", 30);
    expect("layout", 2);
    expect("bitmap form", 10);
  }

  /** The counts, under names such as {@code tag 17}. */
  public Map<String, Integer> counts() {
    return new LinkedHashMap<>(counts);
  }

  /** Returns the number, unless the format has no such thing. */
  int count(String kind, int number) {
    Integer count = counts.computeIfPresent(kind + " " + number, (name, before) -> before + 1);
    BrokenRule.require(count != null, "a " + kind + " is one that the format has");
    return number;
  }

  private void expect(String kind, int highest) {
    for (int number = 0; number <= highest; number++) {
      counts.put(kind + " " + number, 0);
    }
  }
}
