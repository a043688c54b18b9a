package io.pleat.internal.loader;

import org.jspecify.annotations.Nullable;

/** Why the native library did not load, and what its user can do about it. */
public final class LoadFailure extends Exception {
  private static final long serialVersionUID = 1;

  private final String reason;
  private final String fix;

  /** Takes the two as clauses, with no capital and no full stop. */
  LoadFailure(String reason, String fix, @Nullable Throwable cause) {
    super("Pleat cannot load its native library: " + reason + ". To fix it: " + fix, cause);
    this.reason = reason;
    this.fix = fix;
  }

  LoadFailure(String reason, String fix) {
    this(reason, fix, null);
  }

  /** What is wrong. */
  public String reason() {
    return reason;
  }

  /** What to do. */
  public String fix() {
    return fix;
  }
}
