package io.pleat.tabletests;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.testkit.Checkout;
import io.pleat.testkit.Command;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;

/** Arrow's C++ readers of Parquet and ORC. The first use installs them in the project's cache. */
final class PyArrow {
  private static final Path PINS = Checkout.ROOT.resolve("scripts/pins/pyarrow.txt");
  private static final Path HOME = Checkout.ROOT.resolve(".cache/pyarrow");

  private PyArrow() {}

  /** Asserts that each table, a file or a folder, has the rows of the reference, and how many. */
  static void assertSameRows(int count, Path reference, List<Path> tables)
      throws IOException, InterruptedException {
    Command compare =
        Command.of(python(), Project.RESOURCES.resolve("same_rows.py"), reference, tables);
    assertThat(
            compare
                .in(reference.getParent())
                .succeed()
                .output()
                .lines()
                .filter(s -> s.matches("\\d+")))
        .isNotEmpty()
        .isEqualTo(Collections.nCopies(tables.size(), Integer.toString(count)));
  }

  private static String python() throws IOException, InterruptedException {
    String python = HOME.resolve("bin/python").toString();
    Path complete = HOME.resolve("complete");
    String pins = Files.readString(PINS);
    Files.createDirectories(HOME);
    // Two JVMs run the tests. Closing the channel gives up the lock.
    try (FileChannel turn = FileChannel.open(HOME.resolve("lock"), CREATE, WRITE)) {
      turn.lock();
      if (!Files.exists(complete) || !Files.readString(complete).equals(pins)) {
        Command.of("python3", "-m", "venv", HOME).succeed();
        Command.of(python, "-m", "pip", "install", "--no-compile", "-r", PINS).succeed();
        Files.writeString(complete, pins);
      }
    }
    return python;
  }
}
