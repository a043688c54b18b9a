package io.pleat.internal.doctor;

import io.pleat.internal.devices.Diagnosis;
import io.pleat.internal.devices.Startup;
import io.pleat.internal.metrics.Counters.Direction;
import io.pleat.internal.settings.Choices;
import io.pleat.internal.settings.Engine;
import java.util.Map;
import java.util.Optional;

/** One engine on this machine: whether it starts, whether it works, and whether it is used. */
final class EngineFinding {
  private final String name;
  private final boolean isNamed;
  private final Startup startup;
  private final Optional<String> roundTripFailure;
  private final Map<Direction, Startup> leftOut;
  private final Optional<Diagnosis> whyNotInUse;

  EngineFinding(Engine engine, Engine setting, boolean hasLibrary) {
    name = Choices.nameOf(engine);
    isNamed = engine == setting;
    startup = Startup.of(engine);
    leftOut = startup.leftOutUnder(setting == Engine.AUTO ? setting : engine);
    roundTripFailure = startup.isUsable() ? RoundTrip.failureOf(engine) : Optional.empty();

    boolean isCandidate = setting == Engine.AUTO && Startup.DEVICES.contains(engine);
    if (engine == (hasLibrary ? Engine.SOFTWARE : Engine.JAVA)
        || (isNamed && startup.isUsable())
        || (isCandidate && startup.isProven())) {
      whyNotInUse = Optional.empty();
    } else if (engine == Engine.JAVA) {
      String cause = "the native library is in use";
      whyNotInUse = Optional.of(new Diagnosis(cause, "to do without it, set pleat.engine to java"));
    } else if (!startup.isProven()) {
      whyNotInUse = Optional.of(startup.diagnosis());
    } else if (Startup.DEVICES.contains(engine)) {
      String cause = "pleat.engine is " + Choices.nameOf(setting);
      whyNotInUse = Optional.of(new Diagnosis(cause, "set pleat.engine to auto or " + name));
    } else {
      String cause = "it is a vendor's software path, which is only for tests";
      whyNotInUse = Optional.of(new Diagnosis(cause, "in a test, set pleat.engine to " + name));
    }
  }

  /** A machine without a device is healthy, unless the user has named it. */
  boolean isHealthy() {
    return startup.isUsable() ? roundTripFailure.isEmpty() : !isNamed;
  }

  private String roundTrip() {
    if (!startup.isUsable()) {
      return "not run";
    }
    return roundTripFailure.isEmpty() ? "passed" : "failed";
  }

  String text() {
    StringBuilder text =
        new StringBuilder(line(name, whyNotInUse.isEmpty() ? "in use" : "not in use"));
    if (startup.isUsable()) {
      text.append(line("", "library: " + startup.detail()));
      text.append(
          line("", "round trip: " + roundTrip() + roundTripFailure.map(": "::concat).orElse("")));
    }
    whyNotInUse.ifPresent(
        why ->
            text.append(line("", "cause: " + why.cause())).append(line("", "fix: " + why.fix())));
    leftOut.forEach(
        (direction, why) -> {
          Diagnosis diagnosis = why.diagnosis();
          text.append(line("", "does not " + Choices.nameOf(direction) + ": " + diagnosis.cause()));
          text.append(line("", "fix: " + diagnosis.fix()));
        });
    return text.toString();
  }

  private static String line(String label, String text) {
    return String.format("  %-14s%s%n", label, text);
  }

  Json json() {
    Json json =
        new Json()
            .add("name", name)
            .add("starts", startup.isUsable())
            .add("inUse", whyNotInUse.isEmpty())
            .add("detail", startup.detail())
            .add("roundTrip", roundTrip());
    roundTripFailure.ifPresent(failure -> json.add("roundTripFailure", failure));
    whyNotInUse.ifPresent(why -> json.add("cause", why.cause()).add("fix", why.fix()));
    leftOut.forEach(
        (direction, why) -> {
          Diagnosis diagnosis = why.diagnosis();
          json.add("doesNot", Choices.nameOf(direction))
              .add("doesNotCause", diagnosis.cause())
              .add("doesNotFix", diagnosis.fix());
        });
    return json;
  }
}
