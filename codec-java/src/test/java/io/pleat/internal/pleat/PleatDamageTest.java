package io.pleat.internal.pleat;

import io.pleat.internal.stream.DamageContract;
import io.pleat.internal.stream.Subject;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource(PleatVariant.ON_THIS_CPU)
final class PleatDamageTest extends DamageContract {

  PleatDamageTest(PleatVariant variant) {
    super(new Subject(variant.framing()));
  }
}
