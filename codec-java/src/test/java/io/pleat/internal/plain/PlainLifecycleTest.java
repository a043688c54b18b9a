package io.pleat.internal.plain;

import io.pleat.internal.stream.LifecycleContract;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Format.class)
@Tag("plain-java")
final class PlainLifecycleTest extends LifecycleContract {

  PlainLifecycleTest(Format format) {
    super(format.inSmallBlocks());
  }
}
