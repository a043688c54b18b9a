package io.pleat.internal.stream;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource(Format.WORTH_THEIR_TIME)
@Tag("plain-java")
final class JavaRoundTripTest extends RoundTripContract {

  JavaRoundTripTest(Format format) {
    super(format.inSmallBlocks());
  }
}
