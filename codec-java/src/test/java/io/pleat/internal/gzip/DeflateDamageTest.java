package io.pleat.internal.gzip;

import io.pleat.internal.stream.DamageContract;
import io.pleat.internal.stream.Format;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource(SmallBlocks.WORTH_THEIR_TIME)
final class DeflateDamageTest extends DamageContract {
  DeflateDamageTest(Format format) {
    super(SmallBlocks.of(format));
  }
}
