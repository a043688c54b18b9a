package io.pleat.benchmarks.harness.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.pleat.benchmarks.harness.race.Workload.Writes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RaceTest {
  @TempDir Path folder;

  enum Codec implements StreamCodec {
    COPY,
    BASE64,
    FLIPS_A_BIT,
    LOSES_A_BYTE;

    @Override
    public OutputStream writer(OutputStream sink) {
      return this == BASE64 ? Base64.getEncoder().wrap(sink) : sink;
    }

    @Override
    public InputStream reader(InputStream source) throws IOException {
      byte[] bytes = source.readAllBytes();
      if (this == BASE64) {
        bytes = Base64.getDecoder().decode(bytes);
      } else if (this == FLIPS_A_BIT) {
        bytes[0] ^= 1;
      } else if (this == LOSES_A_BYTE) {
        bytes = Arrays.copyOf(bytes, bytes.length - 1);
      }
      return new ByteArrayInputStream(bytes);
    }
  }

  @Test
  void everyScoreBelongsToItsTurn() throws Exception {
    Workload first = workload(600);
    Workload second = workload(300).firstStreamRepeated(2, 3);
    List<List<Score>> scores =
        new Race(folder, 2, 3)
            .run(
                List.of(
                    List.of(new Turn(Codec.COPY, first, 1), new Turn(Codec.BASE64, first, 1)),
                    List.of(new Turn(Codec.BASE64, second, 2))));
    assertThat(scores.get(0).get(0).size()).hasToString("600 +-0.0%");
    assertThat(scores.get(0).get(1).size()).hasToString("800 +-0.0%");
    assertThat(scores.get(1).get(0).size()).hasToString("2,400 +-0.0%");
  }

  @Test
  void speedCountsTheBytesOfEveryThread() throws IOException {
    Timing timing = new Timing(1, 1_000, 3_000);
    Score score = new Score(new Turn(Codec.COPY, workload(600), 2), List.of(timing));
    assertThat(score.write()).hasToString("1,200");
    assertThat(score.read()).hasToString("400");
    assertThat(score.roundTrip()).hasToString("300");
  }

  @Test
  void aSampleIsTheBestOrTheMeanOfItsRoundsWithTheFirstSize() {
    List<Timing> rounds = List.of(new Timing(9, 10, 80), new Timing(7, 30, 40));
    assertThat(Timing.bestOf(rounds)).usingRecursiveComparison().isEqualTo(new Timing(9, 10, 40));
    assertThat(Timing.meanOf(rounds)).usingRecursiveComparison().isEqualTo(new Timing(9, 20, 60));
  }

  @ParameterizedTest
  @EnumSource(names = {"FLIPS_A_BIT", "LOSES_A_BYTE"})
  void aCodecThatChangesTheBytesGetsNoTime(Codec codec) throws IOException {
    Workload workload = workload(300);
    Lane lane = new Lane();
    lane.roundTrip(Codec.COPY, workload, 0);
    assertThatIllegalStateException()
        .isThrownBy(() -> lane.roundTrip(codec, workload, 0))
        .withMessage(codec + " changed the bytes of noise");
  }

  private Workload workload(int size) throws IOException {
    byte[] data = new byte[size];
    new Random(size).nextBytes(data);
    return Workload.cut(Files.write(folder.resolve("noise"), data), 300, Writes.CHUNKS);
  }
}
