package io.pleat.internal.gzip;

import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.stream.ResourceContract;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(value = Variant.class, names = "QAT", mode = EnumSource.Mode.EXCLUDE)
final class DeflateResourceTest extends ResourceContract {
  private static final int KIB = 1024;

  private final Variant variant;

  DeflateResourceTest(Variant variant) {
    super(variant.subjectAt(DeflateLevel.FAST));
    this.variant = variant;
  }

  /** A reader decodes more at once than a writer's block. */
  @Override
  protected int readerWorkspace() {
    return PieceWriter.MAX_PIECE_SIZE + (variant == Variant.GZIP ? 896 * KIB : 256 * KIB);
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
    return variant == Variant.BGZF ? 0 : 3;
  }

  @Override
  protected int mostReads(int blocks) {
    return 2 * blocks + 4;
  }
}
