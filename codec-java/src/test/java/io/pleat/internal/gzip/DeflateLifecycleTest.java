package io.pleat.internal.gzip;

import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.LifecycleContract;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource(Format.OF_DEFLATE)
final class DeflateLifecycleTest extends LifecycleContract {

  DeflateLifecycleTest(Format format) {
    super(SmallBlocks.of(format));
  }
}
