package io.pleat.internal.gzip;

import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.RoundTripContract;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource(SmallBlocks.WORTH_THEIR_TIME)
final class DeflateRoundTripTest extends RoundTripContract {

  DeflateRoundTripTest(Format format) {
    super(SmallBlocks.of(format));
  }
}
