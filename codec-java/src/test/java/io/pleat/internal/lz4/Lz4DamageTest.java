package io.pleat.internal.lz4;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pleat.internal.stream.DamageContract;
import io.pleat.internal.stream.Sample;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Lz4Format.class)
final class Lz4DamageTest extends DamageContract {
  private final Lz4Format format;

  Lz4DamageTest(Lz4Format format) {
    super(format.subject());
    this.format = format;
  }

  /** An LZ4Block stream has no header of its own, so its first block looks like any other. */
  @Override
  protected boolean noticesACutBeforeAnotherStream() {
    return format == Lz4Format.FRAME;
  }

  @Override
  @ParameterizedTest
  @EnumSource
  protected void anyFlippedBitIsAnErrorOrHarmless(Sample sample) throws IOException {
    // Noise gives stored blocks, and rows compressed ones. Text only adds to the latter.
    assumeTrue(sample != Sample.TEXT || Boolean.getBoolean("tests.all"), "slow: set tests.all");
    super.anyFlippedBitIsAnErrorOrHarmless(sample);
  }
}
