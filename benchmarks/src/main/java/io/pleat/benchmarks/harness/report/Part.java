package io.pleat.benchmarks.harness.report;

import java.util.List;

/** A piece of a suite that can be run, and repeated, by itself. */
public interface Part {
  /** What is measured, as the heading of the part's table. */
  String title();

  /** Whether there is time to measure again, if that would help to judge a target. */
  default boolean mayRepeat() {
    return true;
  }

  /** Measures afresh. Every call gives the same rows and columns in the same order. */
  List<Finding> measure() throws Exception;
}
