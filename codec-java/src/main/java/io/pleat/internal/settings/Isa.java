package io.pleat.internal.settings;

import java.util.Arrays;

/** The values of {@code pleat.cpu}: the highest instruction set to use. */
public enum Isa {
  BASELINE(0),
  AVX2(1),
  AVX512(2),
  NEON(3);

  private final int code;

  Isa(int code) {
    this.code = code;
  }

  /** Returns the instruction set that the native library knows by this number. */
  public static Isa ofCode(int code) {
    return Arrays.stream(values()).filter(isa -> isa.code == code).findAny().orElseThrow();
  }

  /** The number by which the native library knows this instruction set. */
  public int code() {
    return code;
  }
}
