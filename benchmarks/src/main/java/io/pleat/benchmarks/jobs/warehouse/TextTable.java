package io.pleat.benchmarks.jobs.warehouse;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.function.DoubleToLongFunction;
import java.util.stream.Stream;

/** A table that is generated as delimited text, the same on every run. */
public final class TextTable {
  static final String SEPARATOR = "|";
  static final String NULL = "\\N";

  enum Role {
    FACT,
    DIMENSION
  }

  /**
   * Makes the lines of a range of units: rows of a dimension, orders or tickets of a fact table.
   */
  interface Generator {
    /** Units count from 1, and both ends are included. */
    Stream<String> lines(double scale, long first, long last);
  }

  private final String name;
  private final String columns;
  private final Role role;
  private final DoubleToLongFunction unitsAtScale;
  private final Generator generator;

  TextTable(
      String name,
      String columns,
      Role role,
      DoubleToLongFunction unitsAtScale,
      Generator generator) {
    this.name = name;
    this.columns = columns;
    this.role = role;
    this.unitsAtScale = unitsAtScale;
    this.generator = generator;
  }

  /** The name by which the queries know the table. */
  public String name() {
    return name;
  }

  /** Names and types as in {@code CREATE TABLE}: {@code lo_orderkey BIGINT, lo_linenumber INT}. */
  public String columns() {
    return columns;
  }

  /** Whether this is the large table at the centre of a star. */
  public boolean isFact() {
    return role == Role.FACT;
  }

  /**
   * One part of the table's rows, with {@code |} between fields and {@code \N} for null. The parts
   * in order are the whole table, however many there are, and may be made on different threads.
   *
   * @param scale the benchmark's scale factor, which may be fractional
   * @param part from 1 to {@code parts}
   */
  public Stream<String> lines(double scale, int part, int parts) {
    if (!Double.isFinite(scale) || scale <= 0) {
      throw new IllegalArgumentException(
          "Cannot make " + name + " at scale " + scale + "; give a positive number");
    }
    if (part < 1 || part > parts) {
      throw new IllegalArgumentException(
          name + " has no part " + part + " of " + parts + "; parts count from 1");
    }
    long units = unitsAtScale.applyAsLong(scale);
    long first = units * (part - 1) / parts + 1;
    long last = units * part / parts;
    return first > last ? Stream.empty() : generator.lines(scale, first, last);
  }

  static String line(Object... fields) {
    return Arrays.stream(fields).map(String::valueOf).collect(joining(SEPARATOR));
  }
}
