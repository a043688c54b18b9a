package io.pleat.bundle;

import io.pleat.testkit.Command;
import io.pleat.testkit.Java;
import java.io.IOException;
import java.util.List;

/** Runs other programs. */
final class Programs {
  static final String JAVA = Java.HOME.resolve("bin/java").toString();

  private Programs() {}

  /** Asserts that it succeeds, and returns what it printed. */
  static String run(String... command) throws IOException, InterruptedException {
    return Command.of(List.of(command)).export("LC_ALL", "C").errorsToOutput().succeed().output();
  }
}
