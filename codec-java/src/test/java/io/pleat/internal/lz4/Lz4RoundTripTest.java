package io.pleat.internal.lz4;

import io.pleat.internal.stream.RoundTripContract;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Lz4Format.class)
final class Lz4RoundTripTest extends RoundTripContract {

  Lz4RoundTripTest(Lz4Format format) {
    super(format.subject());
  }
}
