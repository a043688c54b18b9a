package io.pleat.internal.settings;

/** The values of {@code pleat.cpu}: the highest instruction set to use. */
public enum CpuLevel {
  BASELINE(0),
  AVX2(1),
  AVX512(2),
  NEON(3);

  private final int code;

  CpuLevel(int code) {
    this.code = code;
  }

  /** The number by which the native library knows this level. */
  public int code() {
    return code;
  }
}
