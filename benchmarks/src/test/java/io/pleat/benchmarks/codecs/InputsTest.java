package io.pleat.benchmarks.codecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputsTest {
  @TempDir Path root;

  @Test
  void aSetHoldsTheFilesOfEveryFolderButNotTheirCredits() throws IOException {
    file("shared/corpus/SOURCES.tsv");
    List<Path> shared = List.of(file("shared/corpus/z"), file("shared/columns/a"));
    List<Path> generated = List.of(file("made/corpus/b"), file("made/columns/c"));
    assertThat(sets("corpus", "columns"))
        .containsExactly(Map.entry("shared", shared), Map.entry("generated", generated));
  }

  @Test
  void aCloneAloneHasTheGeneratedFiles() throws IOException {
    Path file = file("made/corpus/b");
    assertThat(sets("corpus")).isEqualTo(Map.of("generated", List.of(file)));
  }

  @Test
  void anEmptyFolderIsAnErrorAndNotAPass() throws IOException {
    file("shared/corpus/SOURCES.tsv");
    assertThatIOException().isThrownBy(() -> sets("corpus")).withMessageContaining("is empty");
  }

  private Map<String, List<Path>> sets(String... folders) throws IOException {
    return Inputs.sets(root.resolve("shared"), root.resolve("made"), folders);
  }

  private Path file(String name) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return Files.createFile(root.resolve(name));
  }
}
