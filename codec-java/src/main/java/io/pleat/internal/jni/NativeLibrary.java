package io.pleat.internal.jni;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Loads the library out of the jar, once for each class loader, and remembers how that went. */
public final class NativeLibrary {
  @SuppressWarnings("StaticAssignmentOfThrowable") // Only ever the cause of a new exception.
  private static final @Nullable Throwable FAILURE = tryLoad();

  private NativeLibrary() {}

  /**
   * Returns once {@link Native} can be called.
   *
   * @throws IllegalStateException on every call if the one attempt to load failed, with its cause
   */
  public static void require() {
    if (FAILURE != null) {
      throw new IllegalStateException(
          "Pleat cannot load its native library: " + FAILURE.getMessage(), FAILURE);
    }
  }

  private static @Nullable Throwable tryLoad() {
    try (InputStream library = openResource()) {
      load(library, Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath());
      return null;
    } catch (IOException | RuntimeException | LinkageError e) {
      return e;
    }
  }

  private static InputStream openResource() throws IOException {
    String os = System.getProperty("os.name");
    String arch = System.getProperty("os.arch");
    String folder =
        Platform.folder(os, arch)
            .orElseThrow(
                () ->
                    new IOException(
                        "it runs on Linux on x86-64 or AArch64, not on " + os + " on " + arch));
    InputStream library =
        NativeLibrary.class.getResourceAsStream("/io/pleat/native/" + folder + "/libpleat.so");
    if (library == null) {
      throw new IOException(
          "this jar was built without " + folder + "; build it on such a machine");
    }
    return library;
  }

  // The JVM binds a library's path to one class loader, so each loader needs a copy of its own.
  // The mapping outlives the file, which is therefore deleted at once and not at exit.
  private static void load(InputStream library, Path folder) throws IOException {
    try {
      Path copy = Files.createTempFile(folder, "libpleat-", ".so");
      try {
        try (OutputStream out = Files.newOutputStream(copy)) {
          library.transferTo(out);
        }
        System.load(copy.toString());
      } finally {
        Files.deleteIfExists(copy);
      }
    } catch (IOException | UnsatisfiedLinkError e) {
      throw new IOException(
          e
              + ". It needs a glibc as new as that of the machine that built it,"
              + " and java.io.tmpdir (now "
              + folder
              + ") must be a writable folder with free space that is not mounted noexec",
          e);
    }
  }
}
