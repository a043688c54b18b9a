package io.pleat.internal.loader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;

/** Maps the JVM's names for a system to the folder in the jar that holds its library. */
final class Platform {
  private static final String OR_ACCEPT = ", or set pleat.engine to java to accept plain Java";

  private Platform() {}

  /** The folder for the system that this JVM runs on, if the library can run there. */
  static String folderOfThisJvm() throws LoadFailure {
    String os = System.getProperty("os.name");
    String arch = System.getProperty("os.arch");
    Optional<String> folder = folder(os, arch);
    if (folder.isEmpty()) {
      throw new LoadFailure(
          "it runs on Linux on x86-64 or AArch64, not on " + os + " on " + arch,
          "use such a machine" + OR_ACCEPT);
    }
    if (runsOnMusl()) {
      throw new LoadFailure(
          "it needs glibc, and this JVM runs on musl, as on Alpine Linux",
          "use an image with glibc" + OR_ACCEPT);
    }
    return folder.get();
  }

  // musl's loader takes itself for glibc, so the library might load there and crash later. What
  // counts is the C library of this process: a machine with glibc may have musl installed too.
  private static boolean runsOnMusl() {
    try (InputStream in = new FileInputStream("/proc/self/maps")) {
      String maps = new String(in.readAllBytes(), ISO_8859_1);
      return maps.contains("/ld-musl-")
          || maps.contains("-linux-musl/libc.so")
          || maps.contains("/musl/lib/libc.so");
    } catch (IOException e) {
      return false;
    }
  }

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
      case "aarch_64":
      case "arm64":
        return Optional.of("linux-aarch64");
      default:
        return Optional.empty();
    }
  }
}
