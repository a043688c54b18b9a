package io.pleat.internal.cli;

/** The bytes and the time that a codec takes for some data. */
final class Cost {
  static final Cost NONE = new Cost(0, 0, 0);

  private final long rawBytes;
  private final long compressedBytes;
  private final long codecNanos;

  /** {@code codecNanos} is the time to compress plus the time to decompress. */
  Cost(long rawBytes, long compressedBytes, long codecNanos) {
    this.rawBytes = rawBytes;
    this.compressedBytes = compressedBytes;
    this.codecNanos = codecNanos;
  }

  Cost plus(Cost other) {
    return new Cost(
        rawBytes + other.rawBytes,
        compressedBytes + other.compressedBytes,
        codecNanos + other.codecNanos);
  }

  long rawBytes() {
    return rawBytes;
  }

  double percentOfRaw() {
    return 100.0 * (double) compressedBytes / (double) rawBytes;
  }

  /** The time to compress a raw gigabyte, move it over such a link, and decompress it. */
  double secondsPerGigabyte(int megabitsPerSecond) {
    double linkNanos = 1e3 * Byte.SIZE * (double) compressedBytes / megabitsPerSecond;
    return ((double) codecNanos + linkNanos) / (double) rawBytes;
  }
}
