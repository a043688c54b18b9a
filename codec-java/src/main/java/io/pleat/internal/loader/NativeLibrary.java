package io.pleat.internal.loader;

import io.pleat.internal.jni.Native;
import io.pleat.internal.log.Log;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.settings.TrustedProperties;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Loads the library, once for each class loader, and remembers how that went. Thread-safe. */
public final class NativeLibrary {
  /** Keyed by the settings that were tried, since another codec's may name a usable folder. */
  private static final Map<List<Optional<Path>>, LoadFailure> FAILURES = new HashMap<>();

  private static Optional<Path> installed = Optional.empty();
  private static volatile boolean loaded;

  private NativeLibrary() {}

  /** Whether {@link Native} can be called. This loads nothing. */
  public static boolean isLoaded() {
    return loaded;
  }

  /**
   * Returns once {@link Native} can be called. If the library is not loaded yet, only the system
   * properties say where it is.
   *
   * @throws IllegalStateException if it does not load, with the {@link LoadFailure} as its cause
   */
  public static void require() {
    if (!loaded) {
      require(Settings.fromSystemProperties());
    }
  }

  /** The same, with a host's settings. */
  public static void require(Settings settings) {
    Optional<LoadFailure> failure = tryLoad(settings);
    if (failure.isPresent()) {
      throw new IllegalStateException(failure.get().getMessage(), failure.get());
    }
  }

  /** Loads the library unless it is loaded, or has failed to load with these settings. */
  public static Optional<LoadFailure> tryLoad(Settings settings) {
    return loaded && settings.library().isEmpty() ? Optional.empty() : tryOnce(settings);
  }

  private static synchronized Optional<LoadFailure> tryOnce(Settings settings) {
    if (loaded) {
      if (settings.library().isPresent() && !settings.library().equals(installed)) {
        Log.warnOnce(
            "Pleat ignores pleat.library="
                + settings.library().get()
                + ", since an earlier codec has loaded "
                + installed.map(Path::toString).orElse("the jar's library"));
      }
      return Optional.empty();
    }
    List<Optional<Path>> places = List.of(settings.library(), settings.libraryFolder());
    if (!FAILURES.containsKey(places)) {
      try {
        load(settings);
        installed = settings.library();
        loaded = true;
      } catch (LoadFailure e) {
        FAILURES.put(places, e);
      }
    }
    return Optional.ofNullable(FAILURES.get(places));
  }

  private static void load(Settings settings) throws LoadFailure {
    try {
      String platform = Platform.folderOfThisJvm();
      if (settings.library().isPresent()) {
        loadInstalled(settings.library().get(), settings);
      } else {
        loadFromJar(platform, settings);
      }
    } catch (IllegalCallerException e) {
      Module module = NativeLibrary.class.getModule();
      throw new LoadFailure(
          "this JVM denies it native access",
          "start Java with --enable-native-access="
              + (module.isNamed() ? module.getName() : "ALL-UNNAMED"),
          e);
    } catch (SecurityException e) {
      throw new LoadFailure(
          "the security manager forbids it (" + e.getMessage() + ")", "grant Pleat's jar that", e);
    }
  }

  private static void loadFromJar(String platform, Settings settings) throws LoadFailure {
    String resource = "/io/pleat/native/".concat(platform).concat("/libpleat.so");
    try (InputStream library = NativeLibrary.class.getResourceAsStream(resource)) {
      if (library == null) {
        throw new LoadFailure(
            "this jar has none for " + platform, "use a pleat.jar that has, or set pleat.library");
      }
      loadCopy(library, settings);
    } catch (IOException e) {
      throw new LoadFailure("the jar cannot be read (" + e + ")", "install pleat.jar again", e);
    }
  }

  private static void loadInstalled(Path file, Settings settings) throws LoadFailure {
    String fix = "set pleat.library to the libpleat.so of this jar for this CPU, or unset it";
    try {
      ElfFile.requireWhole(file);
      ElfFile.requireOfThisJar(file);
      try {
        System.load(file.toString());
      } catch (UnsatisfiedLinkError e) {
        if (!String.valueOf(e.getMessage()).contains("in another classloader")) {
          throw e;
        }
        try (InputStream library = new FileInputStream(file.toFile())) {
          loadCopy(library, settings);
        }
      }
    } catch (IOException | LinkageError e) {
      throw new LoadFailure("pleat.library does not load (" + e.getMessage() + ")", fix, e);
    }
  }

  // The JVM binds a library's path to one class loader, so each loader needs a copy of its own.
  // The mapping outlives the file, which is therefore deleted at once and not at exit.
  private static void loadCopy(InputStream library, Settings settings) throws LoadFailure {
    Optional<Path> named = settings.libraryFolder();
    String folder =
        named.isPresent()
            ? named.get().toString()
            : Objects.requireNonNull(TrustedProperties.get("java.io.tmpdir"));
    try {
      TransientCopy.load(library, Path.of(folder).toAbsolutePath());
    } catch (IOException | InvalidPathException e) {
      throw new LoadFailure(
          "it cannot be unpacked into "
              + folder
              + (named.isPresent() ? " (pleat.library.folder): " : " (java.io.tmpdir): ")
              + e.getMessage(),
          "set pleat.library.folder to a writable folder that has room and is not mounted noexec,"
              + " or pleat.library to a library that is installed",
          e);
    } catch (LinkageError e) {
      throw new LoadFailure(
          "the system refuses it (" + e.getMessage() + ")",
          "use Linux with glibc 2.17 or later, and a pleat.library.folder from which its security"
              + " policy lets code run",
          e);
    }
  }
}
