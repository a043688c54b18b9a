package io.pleat.internal.pleat.rows;

/** Ends the decoding of a block that breaks a rule of the format. It never leaves this package. */
final class Damage extends RuntimeException {
  private static final long serialVersionUID = 1;

  Damage() {
    super(null, null, false, false);
  }

  static void require(boolean rule) {
    if (!rule) {
      throw new Damage();
    }
  }
}
