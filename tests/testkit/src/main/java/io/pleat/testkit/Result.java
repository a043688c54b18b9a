package io.pleat.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

/** How a {@link Command} ended, and what it printed. */
public final class Result {
  private final String command;
  private final int status;
  private final byte[] output;
  private final byte[] errors;

  Result(String command, int status, byte[] output, byte[] errors) {
    this.command = command;
    this.status = status;
    this.output = output;
    this.errors = errors;
  }

  /** The exit status. */
  public int status() {
    return status;
  }

  /** Standard output. */
  public byte[] bytes() {
    return output;
  }

  /** Standard output, as text. */
  public String output() {
    return new String(output, UTF_8);
  }

  /** Standard error. */
  public String errors() {
    return new String(errors, UTF_8);
  }

  @Override
  public String toString() {
    return command + " ended with status " + status + "\n" + output() + errors();
  }
}
