package io.pleat.benchmarks.harness.race;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.pleat.benchmarks.harness.race.Workload.Writes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlocksTest {
  @TempDir Path folder;

  /** Stores blocks as they are, and notes each that it decodes. */
  private static final class Copier implements BlockCodec {
    private static final long serialVersionUID = 1;

    final transient List<String> decoded = new ArrayList<>();
    int blocksToSkip;

    @Override
    public void compress(Blocks blocks) {
      System.arraycopy(blocks.raw, 0, blocks.packed, 0, blocks.raw.length);
      System.arraycopy(blocks.rawEdges, 0, blocks.packedEdges, 0, blocks.rawEdges.length);
    }

    @Override
    public void decompress(Blocks blocks) {
      for (int i = blocksToSkip; i < blocks.count(); i++) {
        int at = blocks.packedEdges[i];
        System.arraycopy(blocks.packed, at, blocks.decoded, blocks.rawEdges[i], blocks.rawSize(i));
        decoded.add(new String(blocks.packed, at, blocks.packedSize(i), UTF_8));
      }
    }
  }

  @Test
  void aRepeatedFileIsDecodedWholeEachTimeAndCountedAsOften() throws IOException {
    Workload workload = digits().repeatedTo(11);
    Copier copier = new Copier();
    Timing timing = copier.run(new Lane(), workload, 0);
    assertThat(copier.decoded).containsExactly("0123", "4567", "89", "0123", "4567", "89");
    assertThat(workload.size()).isEqualTo(20);
    assertThat(timing.compressedBytes).isEqualTo(20);
  }

  @Test
  void aDecoderGainsNothingFromTheBytesThatAnotherLeft() throws IOException {
    Workload workload = digits();
    Lane lane = new Lane();
    Copier copier = new Copier();
    copier.run(lane, workload, 0);
    copier.blocksToSkip = 1;
    assertThatIllegalStateException()
        .isThrownBy(() -> copier.run(lane, workload, 0))
        .withMessageEndingWith("changed the bytes of digits");
  }

  private Workload digits() throws IOException {
    return Workload.cut(
        Files.writeString(folder.resolve("digits"), "0123456789"), 4, Writes.CHUNKS);
  }
}
