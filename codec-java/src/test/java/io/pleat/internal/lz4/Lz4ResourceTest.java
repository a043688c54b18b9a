package io.pleat.internal.lz4;

import io.pleat.internal.stream.BufferLease;
import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.ResourceContract;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource(Format.OF_LZ4)
final class Lz4ResourceTest extends ResourceContract {
  private final Format format;

  Lz4ResourceTest(Format format) {
    super(format.subject());
    this.format = format;
  }

  /** A batch fills a pooled buffer: four blocks of LZ4Block, or a pair of the others. */
  @Override
  protected int readerWorkspace() {
    int buffer = format == Format.LZ4_BLOCK ? 128 * 1024 : BufferLease.LARGEST_POOLED;
    return buffer - framing().maxBlockSize();
  }

  /** A frame's room is a guess. The others' batches may go on into a long stream that follows. */
  @Override
  protected int shortStreamAllowance() {
    return (format == Format.LZ4_FRAME ? 32 : format == Format.LZ4_BLOCK ? 128 : 256) * 1024;
  }
}
