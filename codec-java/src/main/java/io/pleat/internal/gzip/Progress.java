package io.pleat.internal.gzip;

/** How far one call to a decoder got. */
final class Progress {
  private final int consumed;
  private final int produced;

  Progress(long result) {
    consumed = (int) (result >>> Integer.SIZE);
    produced = (int) result;
  }

  /** How many bytes of the input it took. None lies beyond the end of the deflate stream. */
  int consumed() {
    return consumed;
  }

  /** How many bytes it decoded. */
  int produced() {
    return produced;
  }
}
