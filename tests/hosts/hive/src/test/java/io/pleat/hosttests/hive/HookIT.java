package io.pleat.hosttests.hive;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.testkit.Checkout;
import io.pleat.testkit.Result;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the jar does to a Hadoop program that only opens a file system. */
@NeedsHive
final class HookIT {
  private static final int JAVA_8 = 52;
  private static final String ON = "-Dpleat.tables=true";

  private boolean libraryLoaded;

  @Test
  void withoutTheSettingNothingIsLoggedOrLoaded() throws Exception {
    // A bad setting of the codecs is for them to report, if they are ever used.
    assertThat(run(Map.of("pleat.engine", "none", "pleat.typo", "1"))).isEmpty();
    assertThat(libraryLoaded).isFalse();
  }

  @Test
  void aSystemPropertySwitchesItOn() throws Exception {
    assertThat(run(Map.of(), "-Dpleat.tables= True "))
        .filteredOn(line -> !line.matches(".* INFO .*engine.*"))
        .satisfiesExactly(
            line -> assertThat(line).contains("INFO", "Pleat is on for Parquet"),
            line -> assertThat(line).contains("INFO", "Pleat is on for ORC"));
    assertThat(libraryLoaded).isTrue();
  }

  @Test
  void coreSiteOverridesTheSystemProperty() throws Exception {
    assertThat(run(Map.of("pleat.tables", "\n  false\n"), ON)).isEmpty();
    assertThat(libraryLoaded).isFalse();
  }

  @Test
  void aSiteFileNamesTheLibraryWithVariablesOfItsOwnAndOfTheCommandLine() throws Exception {
    Map<String, String> site = Map.of("pleat.library", "/${first}/${second}", "first", "missing");

    assertThat(run(site, ON, "-Dsecond=library").get(0))
        .contains("pleat.library does not load", "/missing/library");
    assertThat(libraryLoaded).isFalse();
  }

  @Test
  void besideHiveAToolsOptionsCannotNameTheLibrary() throws Exception {
    Installation installation = new Installation("tool");
    String option = "-Dpleat.library=/named-by-option";

    installation.java(List.of(Checkout.PLEAT_JAR), List.of(), FirstCodec.class, option).succeed();

    assertThat(installation.log(FirstCodec.class))
        .content()
        .contains("Pleat ignores pleat.library from")
        .doesNotContain("/named-by-option");
  }

  @Test
  void aBadValueIsOneWarning() throws Exception {
    assertThat(run(Map.of("pleat.tables", "yes")))
        .singleElement()
        .asString()
        .contains("WARN", "keep their own codecs", "pleat.tables cannot be 'yes'");
  }

  @Test
  void aKeyInOtherLettersIsOneWarning() throws Exception {
    assertThat(run(Map.of("pleat.Tables", "true")))
        .singleElement()
        .asString()
        .contains("WARN", "unknown setting 'pleat.Tables'");
  }

  @Test
  void whereTheLibraryCannotLoadPlainJavaTakesOverWithOneWarning() throws Exception {
    assertThat(run(Map.of(), ON, "-Dos.arch=unheard-of"))
        .satisfiesExactly(
            line -> assertThat(line).contains("WARN", "Pleat runs in plain Java", "unheard-of"),
            line -> assertThat(line).contains("INFO", "Pleat is on for Parquet"),
            line -> assertThat(line).contains("INFO", "Pleat is on for ORC"));
    assertThat(libraryLoaded).isFalse();
  }

  @Test
  void aNamedEngineThatCannotStartLeavesTheStockCodecs() throws Exception {
    assertThat(run(Map.of("pleat.engine", "software"), ON, "-Dos.arch=unheard-of"))
        .hasSize(2)
        .allSatisfy(line -> assertThat(line).contains("WARN", "keeps its own codecs"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"StartupHook", "TablesSwitch"})
  void java8CanLoadWhatRunsWithoutTheSetting(String name) throws IOException {
    try (JarFile jar = new JarFile(Checkout.PLEAT_JAR.toFile());
        DataInputStream in =
            new DataInputStream(
                jar.getInputStream(jar.getEntry("io/pleat/internal/hook/" + name + ".class")))) {
      assertThat(in.readLong() & 0xFFFF).isEqualTo(JAVA_8);
    }
  }

  /** Returns the lines of the log that mention Pleat. */
  private List<String> run(Map<String, String> coreSite, String... options)
      throws IOException, InterruptedException {
    Installation installation = new Installation("hook");
    installation.configure("core-site", coreSite);
    Result result =
        installation.java(List.of(Checkout.PLEAT_JAR), List.of(options), FirstFile.class).run();
    List<String> log = Files.readAllLines(installation.log(FirstFile.class));
    assertThat(result.status()).as("the exit status after %s", log).isZero();
    libraryLoaded = result.output().equals(FirstFile.LIBRARY_LOADED);
    return log.stream().filter(line -> line.matches("(?i).*pleat.*")).collect(toList());
  }
}
