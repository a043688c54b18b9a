package io.pleat.benchmarks.harness.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lays findings out as a table, with rows and columns in order of first mention. */
final class Grid {
  private static final int GUTTER = 2;

  private Grid() {}

  static List<String> lines(List<Finding> findings) {
    Map<String, Map<String, String>> rows = new LinkedHashMap<>();
    Map<String, String> headings = new LinkedHashMap<>();
    Map<String, Integer> widths = new LinkedHashMap<>();
    rows.put("", headings);
    for (Finding finding : findings) {
      String column = finding.column();
      String cell = finding.figure().toString();
      headings.put(column, column);
      rows.computeIfAbsent(finding.row(), row -> new LinkedHashMap<>()).put(column, cell);
      widths.merge(column, Math.max(column.length(), cell.length()), Math::max);
    }
    int labelWidth = rows.keySet().stream().mapToInt(String::length).max().orElseThrow();
    List<String> lines = new ArrayList<>();
    rows.forEach(
        (label, cells) -> {
          StringBuilder line = new StringBuilder(padded(label, labelWidth));
          widths.forEach(
              (column, width) -> line.append(padded(cells.getOrDefault(column, ""), width)));
          lines.add(line.toString().stripTrailing());
        });
    return lines;
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width + GUTTER - text.length());
  }
}
