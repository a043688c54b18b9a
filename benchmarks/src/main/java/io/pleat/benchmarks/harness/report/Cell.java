package io.pleat.benchmarks.harness.report;

import java.util.Locale;

/** A finding as it is saved: one line of a suite's {@link Results}. */
public final class Cell {
  static final String HEADING = "part\trow\tcolumn\tvalue\tlow\thigh\tmachine";
  private static final int FIELDS = 7;

  public final String part;
  public final String row;
  public final String column;
  public final double value;

  /** The lower end of the 95% confidence interval. */
  public final double low;

  /** Its upper end. */
  public final double high;

  /** On every line, because the parts of a file can come from different runs. */
  public final String machine;

  Cell(String part, Finding finding, String machine) {
    this.part = part;
    this.row = finding.row();
    this.column = finding.column();
    this.value = finding.figure().value();
    this.low = finding.figure().low();
    this.high = finding.figure().high();
    this.machine = machine;
  }

  /** Parses what {@link #line} wrote; throws {@link IllegalArgumentException} for anything else. */
  Cell(String line) {
    String[] fields = line.split("\t", -1);
    if (fields.length != FIELDS) {
      throw new IllegalArgumentException("it has " + fields.length + " fields, not " + FIELDS);
    }
    this.part = fields[0];
    this.row = fields[1];
    this.column = fields[2];
    this.value = Double.parseDouble(fields[3]);
    this.low = Double.parseDouble(fields[4]);
    this.high = Double.parseDouble(fields[5]);
    this.machine = fields[6];
  }

  String line() {
    return String.format(
        Locale.ROOT,
        "%s\t%s\t%s\t%.6g\t%.6g\t%.6g\t%s",
        part,
        field(row),
        field(column),
        value,
        low,
        high,
        field(machine));
  }

  private static String field(String text) {
    return text.replaceAll("\\R|\t", "; ");
  }
}
