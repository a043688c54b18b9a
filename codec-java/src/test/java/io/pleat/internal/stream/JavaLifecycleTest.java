package io.pleat.internal.stream;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource(Format.WRITTEN)
@Tag("plain-java")
final class JavaLifecycleTest extends LifecycleContract {

  JavaLifecycleTest(Format format) {
    super(format.inSmallBlocks());
  }
}
