package io.pleat.benchmarks.codecs;

import static io.pleat.benchmarks.harness.report.Target.atMost;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.pleat.benchmarks.codecs.FilesPart.Judged;
import io.pleat.benchmarks.harness.race.Race;
import io.pleat.benchmarks.harness.race.StreamCodec;
import io.pleat.benchmarks.harness.race.Workload;
import io.pleat.benchmarks.harness.race.Workload.Writes;
import io.pleat.benchmarks.harness.report.Finding;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesPartTest {
  private static final Measure SIZE = Measure.sizeOver(Codec.COPY);
  private static final Lineup LINEUP = new Lineup(List.of(Codec.values()), List.of(SIZE));

  @TempDir Path folder;

  enum Codec implements StreamCodec {
    COPY,
    BASE64;

    @Override
    public OutputStream writer(OutputStream sink) {
      return this == BASE64 ? Base64.getEncoder().wrap(sink) : sink;
    }

    @Override
    public InputStream reader(InputStream source) {
      return this == BASE64 ? Base64.getDecoder().wrap(source) : source;
    }
  }

  @Test
  void showsEachFolderApartAndJudgesTheMeanOfAllFiles() throws Exception {
    // Base64 makes 4 bytes of each.
    List<Path> files = List.of(file("corpus/a", 1), file("columns/b", 2), file("columns/c", 2));
    FilesPart part =
        new FilesPart(
            "title",
            new Race(folder, 1, 1),
            Map.of("set", files),
            file -> Workload.cut(file, 100, Writes.CHUNKS),
            Judged.MEAN_OF_EACH_SET,
            LINEUP.expecting(Codec.BASE64, Map.of(SIZE, atMost(3))));
    assertThat(part.measure().stream().map(Finding::toString))
        .containsExactly(
            "COPY, mean of set/corpus: size / COPY is 1.000",
            "COPY, mean of set/columns: size / COPY is 1.000",
            "COPY, mean of set: size / COPY is 1.000",
            "BASE64, set/a: size / COPY is 4.000",
            "BASE64, set/b: size / COPY is 2.000",
            "BASE64, set/c: size / COPY is 2.000",
            "BASE64, mean of set/corpus: size / COPY is 4.000",
            "BASE64, mean of set/columns: size / COPY is 2.000",
            "BASE64, mean of set: size / COPY is 2.520, target at most 3");
  }

  @Test
  void refusesATargetThatWouldNeverBeJudged() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LINEUP.expecting(Codec.COPY, Map.of(Measure.READ_SPEED, atMost(1))));
  }

  private Path file(String name, int size) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.write(folder.resolve(name), new byte[size]);
  }
}
