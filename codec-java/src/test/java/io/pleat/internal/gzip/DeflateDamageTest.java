package io.pleat.internal.gzip;

import io.pleat.internal.stream.DamageContract;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource("io.pleat.internal.gzip.Variant#worthTheirTime")
final class DeflateDamageTest extends DamageContract {
  DeflateDamageTest(Variant variant) {
    super(variant.inSmallBlocks());
  }
}
