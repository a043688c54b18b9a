package io.pleat.benchmarks.harness.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.pleat.benchmarks.harness.race.Workload.Writes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkloadTest {
  @TempDir Path folder;

  @Test
  void streamsEndBetweenRowsAndALongRowStandsAlone() throws IOException {
    Path file = rows(60, 40, 12, 300, 20, 20);
    assertThat(writes(Workload.cut(file, 100, Writes.ROWS)))
        .containsExactly(List.of(60, 40), List.of(12), List.of(300), List.of(20, 20));
  }

  @Test
  void chunksCutThroughRows() throws IOException {
    assertThat(writes(Workload.cut(rows(5000, 5000, 5000), 12_000, Writes.CHUNKS)))
        .containsExactly(List.of(8192, 1808), List.of(5000));
  }

  @Test
  void otherFilesAreCutAnywhere() throws IOException {
    Path file = Files.write(folder.resolve("a.bin"), new byte[25_000]);
    assertThat(writes(Workload.cut(file, 10_000, Writes.ROWS)))
        .containsExactly(List.of(8192, 1808), List.of(8192, 1808), List.of(5000));
  }

  @Test
  void theFirstStreamCanBeLengthenedAndMultiplied() throws IOException {
    Workload workload = Workload.cut(rows(60, 40, 12), 100, Writes.ROWS).firstStreamRepeated(3, 2);
    assertThat(writes(workload)).hasSize(3).containsOnly(List.of(60, 40, 60, 40));
    assertThat(workload.size()).isEqualTo(600);
  }

  @Test
  void aCutRowIsRefused() throws IOException {
    Path file = rows(60, 40);
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 99));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Workload.cut(file, 100, Writes.ROWS))
        .withMessage("a.rows has no whole row at byte 60");
  }

  private Path rows(int... sizesWithLength) throws IOException {
    ByteBuffer data = ByteBuffer.allocate(Arrays.stream(sizesWithLength).sum());
    for (int size : sizesWithLength) {
      data.putInt(size - Integer.BYTES).put(new byte[size - Integer.BYTES]);
    }
    return Files.write(folder.resolve("a.rows"), data.array());
  }

  private static List<List<Integer>> writes(Workload workload) throws IOException {
    List<List<Integer>> streams = new ArrayList<>();
    for (int s = 0; s < workload.streamCount(); s++) {
      List<Integer> sizes = new ArrayList<>();
      workload.write(
          s,
          new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
              sizes.add(length);
            }
          });
      streams.add(sizes);
    }
    return streams;
  }
}
