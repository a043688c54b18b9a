package io.pleat.internal.devices;

import io.pleat.internal.devices.Startup.Cause;
import io.pleat.internal.settings.Engine;

/** Why an engine did not start, and what its user can do about it. Immutable. */
public final class Diagnosis {
  /** The words that differ between the two kinds of device. */
  private enum Kind {
    IAA(
        "QPL 1.x (libqpl.so.1)",
        "enable a shared work queue with accel-config, and give a container /dev/iax",
        "let this user read and write /dev/iax/wq*",
        "see that 'accel-config list' shows an enabled, shared work queue of type user"),
    QAT(
        "QATzip (libqatzip.so.3)",
        "turn the IOMMU on, start the service qat, and give a container /dev/vfio",
        "add this user to the group qat, and log in again",
        "see that the service qat runs with compression (dc) on, and raise the limit on"
            + " locked memory (ulimit -l, or IPC_LOCK in a container)");

    private final String library;
    private final String setUp;
    private final String permit;
    private final String configure;

    Kind(String library, String setUp, String permit, String configure) {
      this.library = library;
      this.setUp = setUp;
      this.permit = permit;
      this.configure = configure;
    }

    static Kind of(Engine engine) {
      return engine == Engine.IAA || engine == Engine.QPL_SOFTWARE ? IAA : QAT;
    }
  }

  private final String cause;
  private final String fix;

  /** Takes the two as clauses, with no capital and no full stop. */
  public Diagnosis(String cause, String fix) {
    this.cause = cause;
    this.fix = fix;
  }

  static Diagnosis of(Startup startup, Hardware hardware) {
    Kind kind = Kind.of(startup.engine());
    String cause = causeOf(startup);
    Cause found = startup.cause();
    if (found == Cause.BUSY) {
      return new Diagnosis(cause, "give the device more queues or instances, or start again later");
    }
    if (found == Cause.FAILED_SELF_TEST) {
      return new Diagnosis(cause, "look for the device's errors in dmesg, and update its driver");
    }
    if (found == Cause.BYPASSED) {
      return new Diagnosis(
          cause,
          "install QATzip 1.3 or later, since older ones cannot decompress raw deflate on the"
              + " device, and compress in zlib if the limit on locked memory is too low");
    }
    switch (hardware) {
      case NONE:
        return new Diagnosis(
            "this machine shows no " + kind + " device, and " + cause,
            "use a Xeon that has " + kind + " enabled" + andInstall(kind, found));
      case NO_DEVICE_FILE:
        return new Diagnosis(
            "the " + kind + " device has no device file here, and " + cause,
            kind.setUp + andInstall(kind, found));
      case NO_PERMISSION:
        return new Diagnosis(
            "this user has no permission to open the " + kind + " device, and " + cause,
            kind.permit + andInstall(kind, found));
      default:
        return new Diagnosis(
            cause, found == Cause.NO_DEVICE ? kind.configure : install(kind, found));
    }
  }

  /** The cause as the vendor's library gives it. */
  static String causeOf(Startup startup) {
    String library = Kind.of(startup.engine()).library;
    String detail = " (" + startup.detail() + ")";
    switch (startup.cause()) {
      case NO_LIBRARY:
        return "its library does not load" + detail;
      case WRONG_VERSION:
        return "its library is the wrong version, not " + library + detail;
      case NO_ACCEL_CONFIG:
        return "QPL cannot load libaccel-config" + detail;
      case NO_DEVICE:
        return "its library finds no device that it can use" + detail;
      case BUSY:
        return "the device was too busy for its self-test" + detail;
      case FAILED_SELF_TEST:
        return "the device failed its self-test against software" + detail;
      case BYPASSED:
        return "its library does not give that work to the device" + detail;
      default:
        throw new IllegalArgumentException(startup.engine() + " has started");
    }
  }

  private static String andInstall(Kind kind, Cause cause) {
    return cause == Cause.NO_DEVICE ? "" : "; also " + install(kind, cause);
  }

  private static String install(Kind kind, Cause cause) {
    return cause == Cause.NO_ACCEL_CONFIG
        ? "install libaccel-config 4.0 or later"
        : "install " + kind.library + ", or put its folder in LD_LIBRARY_PATH";
  }

  /** What is wrong. */
  public String cause() {
    return cause;
  }

  /** What to do. */
  public String fix() {
    return fix;
  }
}
