package io.pleat.benchmarks.harness.race;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Drops JMH's own log, and passes on what the forked JVM prints: Pleat's warnings, or a crash. */
public class ForkOutput extends PrintStream {
  /** Passes it to standard error. */
  public ForkOutput() {
    super(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
  }

  /** JMH uses this method for the fork's output alone. */
  @Override
  public final void write(int b) {
    System.err.write(b);
  }
}
