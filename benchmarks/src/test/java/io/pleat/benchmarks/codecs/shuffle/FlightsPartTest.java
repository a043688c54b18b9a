package io.pleat.benchmarks.codecs.shuffle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.pleat.benchmarks.codecs.shuffle.FlightJob.Kind;
import io.pleat.benchmarks.harness.Readings;
import io.pleat.benchmarks.harness.report.Finding;
import io.pleat.benchmarks.harness.report.Target;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FlightsPartTest {
  private final Properties printed = new Properties();

  @BeforeEach
  void printEveryJob() {
    for (FlightJob job : FlightJob.values()) {
      Map.of(SparkCodec.LZ4, "1000", SparkCodec.ZSTD, "500", SparkCodec.PLEAT, "300")
          .forEach(
              (codec, bytes) -> {
                printed.setProperty(Readings.name(job, codec, FlightDriver.BYTES), bytes);
                printed.setProperty(Readings.name(job, codec, FlightDriver.DIGEST), "7");
              });
    }
  }

  @Test
  void shufflesAreComparedWithLz4AndSpillsWithZstd() {
    assertThat(findings())
        .map(Finding::toString)
        .contains(
            "mean of shuffles: pleat / lz4 is 0.300, target at most 0.35",
            "mean of spills: pleat / zstd is 0.600, target at most 0.8");
  }

  @Test
  void aSortThatDidNotSpillIsAnError() {
    printed.setProperty("SORT_BY_DELAY.PLEAT.bytes", "0");
    assertThatIllegalStateException()
        .isThrownBy(this::findings)
        .withMessage("'sort by delay' spilled nothing with pleat");
  }

  @Test
  void otherRowsAreAnError() {
    printed.setProperty("JOIN_PLANES.PLEAT.digest", "8");
    assertThatIllegalStateException()
        .isThrownBy(this::findings)
        .withMessage("'join planes' gave other rows with Pleat than with lz4");
  }

  private List<Finding> findings() {
    return FlightsPart.findings(
        new Readings(printed),
        Map.of(Kind.SHUFFLE, Target.atMost(0.35), Kind.SPILL, Target.atMost(0.8)));
  }
}
