package io.pleat.hosttests.reference;

/** The input breaks a rule of docs/format.md. */
public final class BrokenRule extends RuntimeException {
  private static final long serialVersionUID = 1;

  BrokenRule(String rule) {
    super("Broken rule: " + rule);
  }

  static void require(boolean holds, String rule) {
    if (!holds) {
      throw new BrokenRule(rule);
    }
  }
}
