package io.pleat.tabletests;

import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.testkit.Command;
import io.pleat.testkit.Java;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each line of Parquet and ORC that the installers accept, short of the newest, in its own JVM. */
@EnabledIfSystemProperty(
    named = "tests.all",
    matches = "true",
    disabledReason = "fetches five releases of each library; run scripts/test --all")
class OlderLibrariesIT {
  @ParameterizedTest
  @CsvSource({"1.13.1,1.8.7", "1.14.4,1.9.8", "1.15.2,2.0.2", "1.16.0,2.1.2", "1.17.0,2.2.1"})
  void theFactoryAndTheInstallersWork(String parquet, String orc)
      throws IOException, InterruptedException {
    Path folder = Project.newRunFolder("parquet-" + parquet + "-orc-" + orc);
    Command.of(
            "mvn",
            "--batch-mode",
            "--quiet",
            "--file=" + Project.RESOURCES.resolve("older-libraries.xml"),
            "-Dparquet.version=" + parquet,
            "-Dorc.version=" + orc,
            "-DoutputDirectory=" + folder.resolve("jars"),
            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies")
        .in(folder)
        .export("JAVA_HOME", Java.HOME)
        .succeed();

    List<String> classPath = new ArrayList<>(List.of("jars/*"));
    Stream.of(Java.CLASS_PATH.split(":"))
        .filter(entry -> !entry.matches(".*/(parquet|orc)-[^/]*\\.jar"))
        .forEach(classPath::add);
    Command probe =
        Java.command(Java.SHORT_LIVED, "-cp", String.join(":", classPath), LibraryProbe.class);

    assertThat(probe.in(folder).errorsToOutput().succeed().output())
        .contains("Parquet " + parquet + ", ORC " + orc)
        .doesNotContain("keeps its own codecs");
  }
}
