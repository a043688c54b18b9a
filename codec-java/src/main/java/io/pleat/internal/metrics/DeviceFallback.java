package io.pleat.internal.metrics;

import io.pleat.internal.log.Log;
import io.pleat.internal.settings.Choices;
import io.pleat.internal.settings.Engine;

/** Why software did a block that was meant for a device, in the order of engine/engine.h. */
public enum DeviceFallback {
  ABSENT("is gone"),
  BUSY("was busy"),
  LATE("did not answer in time"),
  FAILED("reported an error"),
  WRONG_OUTPUT("reported success, but its output was wrong"),
  UNSUITABLE("cannot take input that is too large, too small or beyond its history"),
  RESTING("is out of use for now");

  private final String predicate;

  DeviceFallback(String predicate) {
    this.predicate = predicate;
  }

  /** Returns the reason that the native library knows by this number. */
  public static DeviceFallback ofCode(int code) {
    return values()[code];
  }

  /** Logs this fallback once. The status is that of the vendor's library, or 0. */
  public void log(Engine engine, int status, Engine setting) {
    String message =
        "Pleat's engine "
            + Choices.nameOf(engine)
            + " "
            + predicate
            + (status == 0 ? "" : " (status " + status + ")")
            + ", so software does those blocks. The counter fallback."
            + Counters.camelCase(engine)
            + "."
            + Counters.camelCase(this)
            + " says how many";
    // Most files have such input, so it deserves a warning only if the user asked for the device.
    if (this == UNSUITABLE && setting == Engine.AUTO) {
      Log.infoOnce(message);
    } else {
      Log.warnOnce(message);
    }
  }
}
