package io.pleat.internal.gzip;

import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.ResourceContract;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(
    value = Format.class,
    names = {"RAW_DEFLATE", "ZLIB", "GZIP", "BGZF"})
final class DeflateResourceTest extends ResourceContract {
  private static final int KIB = 1024;

  private final Format format;

  DeflateResourceTest(Format format) {
    super(format.subject());
    this.format = format;
  }

  /** A reader decodes more at once than a writer's block. */
  @Override
  protected int readerWorkspace() {
    return PieceWriter.MAX_PIECE_SIZE + (format == Format.GZIP ? 896 * KIB : 256 * KIB);
  }

  /** gzip's writer holds its open piece. */
  @Override
  protected int writerWorkspace() {
    return 128 * KIB;
  }

  /** These readers decode as they fetch, so they hold a small array for each side. */
  @Override
  protected int shortStreamAllowance() {
    return 10 * KIB;
  }

  /** A quarter of each block stays as the history of the next. */
  @Override
  protected int extraWrites() {
    return format == Format.BGZF ? 0 : 3;
  }

  @Override
  protected int mostReads(int blocks) {
    return 2 * blocks + 4;
  }
}
