package io.pleat.internal.doctor;

import io.pleat.internal.devices.Diagnosis;
import io.pleat.internal.loader.NativeLibrary;
import io.pleat.internal.settings.Engine;
import io.pleat.internal.settings.Settings;
import java.nio.file.Path;
import java.util.Optional;

/** Pleat's own native library on this machine: whether it is in use, and why not. */
final class LibraryFinding {
  private final String origin;
  private final Optional<Diagnosis> whyNotInUse;

  /** Throws {@link IllegalStateException} if a named engine needs it and it does not load. */
  LibraryFinding(Settings settings) {
    origin = settings.library().map(Path::toString).orElse("the jar");
    if (settings.engine() == Engine.JAVA) {
      whyNotInUse = Optional.of(new Diagnosis("pleat.engine is java", "set pleat.engine to auto"));
    } else if (settings.engine() == Engine.AUTO) {
      whyNotInUse = NativeLibrary.tryLoad(settings).map(e -> new Diagnosis(e.reason(), e.fix()));
    } else {
      NativeLibrary.require(settings);
      whyNotInUse = Optional.empty();
    }
  }

  boolean isInUse() {
    return whyNotInUse.isEmpty();
  }

  String text() {
    return whyNotInUse
        .map(
            why ->
                String.format(
                    "Native library: not in use, so plain Java does the work%n"
                        + "  cause: %s%n  fix: %s%n",
                    why.cause(), why.fix()))
        .orElse(String.format("Native library: in use, from %s%n", origin));
  }

  Json json() {
    Json json = new Json().add("inUse", isInUse()).add("from", origin);
    whyNotInUse.ifPresent(why -> json.add("cause", why.cause()).add("fix", why.fix()));
    return json;
  }
}
