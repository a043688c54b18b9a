package io.pleat.benchmarks.harness;

import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.harness.report.Report;
import io.pleat.benchmarks.harness.report.Results;
import io.pleat.internal.settings.Settings;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;

/** Runs a suite, once {@code scripts/bench} has built Pleat and filled the {@link Folders}. */
final class Bench {
  private static final int MISSED = 1;
  private static final int BAD_USAGE = 2;

  private Bench() {}

  /**
   * Takes the suite's class, whether a miss is a failure, and parts with commas between, or none.
   */
  public static void main(String[] args) throws Exception {
    Suite suite = Class.forName(args[0]).asSubclass(Suite.class).getConstructor().newInstance();
    Map<String, Callable<Part>> parts;
    try {
      Settings.fromSystemProperties();
      parts = select(suite.parts(), args[2]);
    } catch (IllegalArgumentException e) {
      System.err.println("bench: " + e.getMessage());
      System.exit(BAD_USAGE);
      return;
    }
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    out.println(Machine.describe() + ", " + suite.peers());
    Report report = new Report(out);
    Results results = new Results(Path.of(Folders.provided("results")));
    results.keepOnly(suite.parts().keySet());
    for (Map.Entry<String, Callable<Part>> part : parts.entrySet()) {
      String name = part.getKey();
      results.replace(name, Machine.describe(), report.run(name, part.getValue().call()));
    }
    boolean met = report.conclude();
    System.exit(met || !Boolean.parseBoolean(args[1]) ? 0 : MISSED);
  }

  static <T> Map<String, T> select(Map<String, T> parts, String names) {
    if (names.isEmpty()) {
      return parts;
    }
    Map<String, T> selected = new LinkedHashMap<>();
    for (String name : names.split(",", -1)) {
      selected.put(clean(name), named(parts, name));
    }
    return selected;
  }

  private static <T> T named(Map<String, T> choices, String name) {
    T choice = choices.get(clean(name));
    if (choice == null) {
      throw new IllegalArgumentException(
          "there is no part '" + name + "'; choose from " + String.join(", ", choices.keySet()));
    }
    return choice;
  }

  private static String clean(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }
}
