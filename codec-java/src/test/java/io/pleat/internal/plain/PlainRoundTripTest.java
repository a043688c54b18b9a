package io.pleat.internal.plain;

import io.pleat.internal.stream.RoundTripContract;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource(Format.WORTH_THEIR_TIME)
@Tag("plain-java")
final class PlainRoundTripTest extends RoundTripContract {

  PlainRoundTripTest(Format format) {
    super(format.inSmallBlocks());
  }
}
