package io.pleat.internal.lz4;

import io.pleat.internal.stream.LifecycleContract;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Lz4Format.class)
final class Lz4LifecycleTest extends LifecycleContract {

  Lz4LifecycleTest(Lz4Format format) {
    super(format.subject());
  }
}
