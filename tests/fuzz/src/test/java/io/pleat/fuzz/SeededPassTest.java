package io.pleat.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each target on its seeds and on seeded edits of them, the same in every run. */
class SeededPassTest {
  private static final int EDITS = Boolean.getBoolean("tests.all") ? 50_000 : 3000;

  @ParameterizedTest
  @ValueSource(
      classes = {FrameTarget.class, GzipTarget.class, Lz4Target.class, ParquetTarget.class})
  void seedsAreReadAndTheirEditsShowNoFault(Class<? extends Target> type) throws Exception {
    Target target = type.getConstructor().newInstance();
    List<Input> seeds = target.seeds();
    for (Input seed : seeds) {
      assertThat(check(target, seed)).as("seed %d is read", seeds.indexOf(seed)).isTrue();
    }

    Random random = new Random(1);
    int accepted = 0;
    for (int i = 0; i < EDITS; i++) {
      Input seed = seeds.get(random.nextInt(seeds.size()));
      byte[] other = seeds.get(random.nextInt(seeds.size())).data;
      byte[] edited = Edits.any(seed.data, other, random);
      accepted += check(target, new Input(seed.format, random.nextInt(256), edited)) ? 1 : 0;
    }
    assertThat(accepted).as("edits that are still read").isBetween(EDITS / 100, EDITS * 9 / 10);
  }

  private static boolean check(Target target, Input input) {
    try {
      return target.check(input);
    } catch (IOException | RuntimeException | AssertionError e) {
      throw new AssertionError(
          "In Base64: " + Base64.getEncoder().encodeToString(input.bytes()), e);
    }
  }
}
