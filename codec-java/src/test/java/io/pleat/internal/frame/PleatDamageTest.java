package io.pleat.internal.frame;

import io.pleat.internal.stream.DamageContract;
import io.pleat.internal.stream.Framing;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource(PleatVariant.ON_THIS_CPU)
final class PleatDamageTest extends DamageContract {
  private final PleatVariant variant;

  PleatDamageTest(PleatVariant variant) {
    this.variant = variant;
  }

  @Override
  protected Framing framing() {
    return variant.framing();
  }
}
