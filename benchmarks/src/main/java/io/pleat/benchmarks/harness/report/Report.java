package io.pleat.benchmarks.harness.report;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Runs parts, prints their tables, and judges their targets. */
public final class Report {
  static final int MOST_RUNS = 3;

  private final PrintWriter out;
  private final List<String> successes = new ArrayList<>();
  private final List<String> misses = new ArrayList<>();

  /** A report that is printed to {@code out} as it grows. */
  public Report(PrintWriter out) {
    this.out = out;
  }

  /**
   * Measures the part, and again while a target lies within its figure's spread. The samples of all
   * runs are pooled: a repeat is never a second chance. Returns the pooled findings.
   */
  public List<Finding> run(String name, Part part) throws Exception {
    out.printf("%n%s: %s%n", name, part.title());
    List<Finding> findings = new ArrayList<>(part.measure());
    int mostRuns = part.mayRepeat() ? MOST_RUNS : 1;
    for (int run = 1; run < mostRuns && findings.stream().anyMatch(Finding::isUndecided); run++) {
      findings.stream()
          .filter(Finding::isUndecided)
          .forEach(f -> out.println("Repeating for " + f));
      List<Finding> repeat = part.measure();
      for (int i = 0; i < findings.size(); i++) {
        findings.set(i, findings.get(i).pooledWith(repeat.get(i)));
      }
    }
    Grid.lines(findings).forEach(out::println);
    for (Finding finding : findings) {
      if (finding.isMissed()) {
        misses.add("MISSED  " + name + ", " + finding);
      } else if (finding.hasTarget()) {
        successes.add("met     " + name + ", " + finding);
      }
    }
    return findings;
  }

  /** Prints every target, the missed ones last, and returns whether all were met. */
  public boolean conclude() {
    out.printf("%n%d of %d targets met%n", successes.size(), successes.size() + misses.size());
    successes.forEach(out::println);
    misses.forEach(out::println);
    return misses.isEmpty();
  }
}
