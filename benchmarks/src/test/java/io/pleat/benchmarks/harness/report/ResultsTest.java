package io.pleat.benchmarks.harness.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsTest {
  private Path file;
  private Results results;

  @BeforeEach
  void nameAFileInANewFolder(@TempDir Path folder) {
    file = folder.resolve("results/suite.tsv");
    results = new Results(file);
  }

  @Test
  void aFindingIsOneLineWithItsIntervalAndMachine() throws IOException {
    // With one degree of freedom t is 12.7062, so the interval is 2 times or over 1.01^12.7062.
    Figure figure = Figure.of(2 / 1.01, 2 * 1.01);
    results.replace("tables", "CPU: one\nJava 17", List.of(new Finding("a\tb", "size", figure)));

    assertThat(Files.readAllLines(file))
        .containsExactly(
            "part\trow\tcolumn\tvalue\tlow\thigh\tmachine",
            "tables\ta; b\tsize\t2.00000\t1.76247\t2.26954\tCPU: one; Java 17");
  }

  @Test
  void aLaterRunReplacesOnlyItsOwnParts() throws IOException {
    results.replace("one", "old", findings(1));
    results.replace("two", "old", findings(2));
    new Results(file).replace("one", "new", findings(3));

    assertThat(results.read())
        .map(cell -> cell.part + " " + cell.value + " " + cell.machine)
        .containsExactly("two 2.0 old", "one 3.0 new");
  }

  @Test
  void forgetsPartsThatTheSuiteNoLongerHas() throws IOException {
    results.replace("one", "machine", findings(1));
    results.replace("two", "machine", findings(2));
    results.keepOnly(Set.of("two", "three"));

    assertThat(results.read()).map(cell -> cell.part).containsExactly("two");
  }

  @Test
  void namesADamagedLine() throws IOException {
    results.replace("one", "machine", findings(1));
    Files.writeString(file, Files.readString(file) + "two\trow");

    assertThatIOException().isThrownBy(results::read).withMessageStartingWith("line 3 of " + file);
  }

  private static List<Finding> findings(double value) {
    return List.of(new Finding("row", "column", Figure.of(value)));
  }
}
