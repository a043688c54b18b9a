package io.pleat.internal.stream;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource(Format.WORTH_THEIR_TIME)
@Tag("plain-java")
final class JavaDamageTest extends DamageContract {
  private final Format format;

  JavaDamageTest(Format format) {
    super(format.inSmallBlocks());
    this.format = format;
  }

  @Override
  @ParameterizedTest
  @EnumSource
  protected void anyFlippedBitIsAnErrorOrHarmless(Sample sample) throws IOException {
    assumeTrue(sample == Sample.ROWS || Boolean.getBoolean("tests.all"), "slow: set tests.all");
    super.anyFlippedBitIsAnErrorOrHarmless(sample);
  }

  /** In these two, the first block of a stream looks like any other. */
  @Override
  protected boolean noticesACutBeforeAnotherStream() {
    return format != Format.LZ4_BLOCK && super.noticesACutBeforeAnotherStream();
  }
}
