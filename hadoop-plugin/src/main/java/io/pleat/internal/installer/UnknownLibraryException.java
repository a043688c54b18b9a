package io.pleat.internal.installer;

/** A library is not built the way that its installer expects. */
public final class UnknownLibraryException extends Exception {
  private static final long serialVersionUID = 1;

  /** Takes the reason, which ends the warning in the log. */
  public UnknownLibraryException(String reason) {
    super(reason);
  }
}
