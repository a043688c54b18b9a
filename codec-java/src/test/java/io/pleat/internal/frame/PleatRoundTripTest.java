package io.pleat.internal.frame;

import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.RoundTripContract;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource(PleatVariant.ON_THIS_CPU)
final class PleatRoundTripTest extends RoundTripContract {
  private final PleatVariant variant;

  PleatRoundTripTest(PleatVariant variant) {
    this.variant = variant;
  }

  @Override
  protected Framing framing() {
    return variant.framing();
  }
}
