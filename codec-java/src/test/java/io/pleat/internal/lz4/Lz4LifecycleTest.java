package io.pleat.internal.lz4;

import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.LifecycleContract;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource(Format.OF_LZ4)
final class Lz4LifecycleTest extends LifecycleContract {

  Lz4LifecycleTest(Format format) {
    super(format.subject());
  }
}
