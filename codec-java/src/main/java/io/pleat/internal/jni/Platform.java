package io.pleat.internal.jni;

import java.util.Locale;
import java.util.Optional;

/** Maps the JVM's names for a system to the folder in the jar that holds its library. */
final class Platform {
  private Platform() {}

  /** Returns nothing for a system that Pleat's library is not built for. */
  static Optional<String> folder(String osName, String osArch) {
    if (!osName.equalsIgnoreCase("linux")) {
      return Optional.empty();
    }
    switch (osArch.toLowerCase(Locale.ROOT)) {
      case "amd64":
      case "x86_64":
      case "x86-64":
      case "x64":
        return Optional.of("linux-x86_64");
      case "aarch64":
      case "arm64":
        return Optional.of("linux-aarch64");
      default:
        return Optional.empty();
    }
  }
}
