package io.pleat.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class BenchTest {
  private final Map<String, Integer> parts = new TreeMap<>(Map.of("one", 1, "two", 2, "six", 6));

  @Test
  void runsEveryPartUnlessSomeAreNamed() {
    assertThat(Bench.select(parts, "")).isEqualTo(parts);
    assertThat(Bench.select(parts, "Two, one ,two").keySet()).containsExactly("two", "one");
  }

  @Test
  void refusesAnUnknownPartRatherThanPassingWithoutIt() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Bench.select(parts, "one,ten"))
        .withMessage("there is no part 'ten'; choose from one, six, two");
    assertThatIllegalArgumentException().isThrownBy(() -> Bench.select(parts, ","));
  }
}
