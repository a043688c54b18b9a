package io.pleat.internal.lz4;

import io.pleat.internal.stream.BufferLease;
import io.pleat.internal.stream.ResourceContract;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Lz4Format.class)
final class Lz4ResourceTest extends ResourceContract {
  private final Lz4Format format;

  Lz4ResourceTest(Lz4Format format) {
    super(format.subject());
    this.format = format;
  }

  /** A batch fills a pooled buffer: four blocks of LZ4Block, or a pair of the others. */
  @Override
  protected int readerWorkspace() {
    int buffer = format == Lz4Format.BLOCK ? 128 * 1024 : BufferLease.LARGEST_POOLED;
    return buffer - framing().maxBlockSize();
  }

  /** A frame's room is a guess. The others' batches may go on into a long stream that follows. */
  @Override
  protected int shortStreamAllowance() {
    return (format == Lz4Format.FRAME ? 32 : format == Lz4Format.BLOCK ? 128 : 256) * 1024;
  }
}
