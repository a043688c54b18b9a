package io.pleat.internal.settings;

import java.util.List;

/** The values of {@code pleat.engine}: what does the work. */
public enum Engine {
  AUTO,
  QAT,
  IAA,
  SOFTWARE,
  JAVA,
  QPL_SOFTWARE,
  QAT_SOFTWARE;

  /** The engines of the native library, in the order in which it numbers them. */
  public static final List<Engine> NATIVE = List.of(SOFTWARE, IAA, QAT, QPL_SOFTWARE, QAT_SOFTWARE);
}
