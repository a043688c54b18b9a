package io.pleat.benchmarks.harness.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FigureTest {
  @Test
  void meansAreGeometric() {
    assertThat(Figure.of(2, 8).value()).isCloseTo(4, within(1e-9));
    assertThat(Figure.meanOf(List.of(Figure.of(1), Figure.of(3), Figure.of(9))).value())
        .isCloseTo(3, within(1e-9));
  }

  @Test
  void aRatioOfSumsWeighsLongTermsMoreAndSpreadsOnlyIfThePairsDiffer() {
    Figure uneven = Figure.ratioOfSums(new double[] {1, 50, 2}, new double[] {1, 100, 2});
    assertThat(uneven.value()).isCloseTo(53.0 / 103, within(1e-9));
    assertThat(uneven.high()).isGreaterThan(1.05 * uneven.value());
    Figure even = Figure.ratioOfSums(new double[] {1, 50, 2}, new double[] {2, 100, 4});
    assertThat(even.high()).isCloseTo(0.5, within(1e-9));
  }

  @Test
  void theIntervalIsStudents() {
    // The logarithms are -0.1, 0 and 0.1; the tables give t = 4.303 for two degrees of freedom.
    Figure figure = Figure.of(Math.exp(-0.1), 1, Math.exp(0.1));
    double margin = 4.303 * 0.1 / Math.sqrt(3);
    assertThat(figure.low()).isCloseTo(Math.exp(-margin), within(1e-4));
    assertThat(figure.high()).isCloseTo(Math.exp(margin), within(1e-4));
    assertThat(figure).hasToString("1.000 +-28.2%");
  }

  @Test
  void aRatioCancelsWhatSlowedBothSidesInOnePass() {
    assertThat(Figure.of(300, 150, 270).over(Figure.of(100, 50, 90))).hasToString("3.000 +-0.0%");
  }

  @Test
  void theBestIsChosenOnOtherPassesThanTheOneThatScoresIt() {
    Figure steady = Figure.of(10, 10, 10, 10);
    Figure luckyOnce = Figure.of(9, 9, 90, 9);
    assertThat(Figure.bestOf(List.of(luckyOnce, steady))).hasToString("10.000 +-0.0%");
    // Whichever led in the other pass trails in this one, so noise earns nothing.
    assertThat(Figure.bestOf(List.of(Figure.of(1, 2), Figure.of(2, 1))))
        .hasToString("1.000 +-0.0%");
  }

  @Test
  void aCountHasNoSpread() {
    assertThat(Figure.of(1_234_567)).hasToString("1,234,567");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
  void aBrokenMeasurementIsNoFigure(double sample) {
    assertThatIllegalArgumentException().isThrownBy(() -> Figure.of(1, sample));
  }

  @Test
  void figuresOfDifferentPassesDoNotCombine() {
    assertThatIllegalArgumentException().isThrownBy(() -> Figure.of(1).over(Figure.of(1, 2)));
    assertThatIllegalArgumentException().isThrownBy(() -> Figure.meanOf(List.of()));
  }
}
