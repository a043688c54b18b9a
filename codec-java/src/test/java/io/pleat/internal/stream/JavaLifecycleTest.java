package io.pleat.internal.stream;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Format.class)
@Tag("plain-java")
final class JavaLifecycleTest extends LifecycleContract {

  JavaLifecycleTest(Format format) {
    super(format.inSmallBlocks());
  }
}
