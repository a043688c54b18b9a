package io.pleat.internal.lz4;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pleat.internal.stream.DamageContract;
import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.Sample;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource(Format.OF_LZ4)
final class Lz4DamageTest extends DamageContract {
  private final Format format;

  Lz4DamageTest(Format format) {
    super(format.subject());
    this.format = format;
  }

  /** An LZ4Block stream has no header of its own, so its first block looks like any other. */
  @Override
  protected boolean noticesACutBeforeAnotherStream() {
    return format == Format.LZ4_FRAME;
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
