package io.pleat.internal.gzip;

import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.stream.ForwardingFraming;
import io.pleat.internal.stream.FrameWriter;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.Subject;
import io.pleat.internal.stream.Subject.Checksum;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.stream.Stream;

/** The framings of deflate, and what each can tell of damage. */
enum Variant {
  RAW(Checksum.NONE),
  ZLIB(Checksum.AT_THE_END),
  GZIP(Checksum.AT_THE_END),
  BGZF(Checksum.BEFORE_DELIVERY),
  QAT(Checksum.BEFORE_DELIVERY);

  private static final int SMALL_BLOCK = 40_000;

  private final Checksum checksum;

  Variant(Checksum checksum) {
    this.checksum = checksum;
  }

  /** For the slow suites. Raw deflate is zlib less its header and trailer, so it can wait. */
  static Stream<Variant> worthTheirTime() {
    return Arrays.stream(values())
        .filter(variant -> variant != RAW || Boolean.getBoolean("tests.all"));
  }

  Framing framing(DeflateLevel level) {
    switch (this) {
      case RAW:
        return new RawDeflateFraming(Gzips.SETTINGS, level);
      case ZLIB:
        return new ZlibFraming(Gzips.SETTINGS, level);
      case GZIP:
        return new GzipFraming(Gzips.SETTINGS, level);
      case BGZF:
        return new BgzfFraming(Gzips.SETTINGS, level);
      default:
        return new QatFraming(Gzips.SETTINGS);
    }
  }

  Subject subjectAt(DeflateLevel level) {
    return subjectOf(framing(level));
  }

  /** With blocks so small that the suites are quick, and with a writer for {@code .qat}. */
  Subject inSmallBlocks() {
    Framing real =
        this == BGZF
            ? new BgzfFraming(Gzips.SETTINGS, DeflateLevel.FAST, SMALL_BLOCK / 16)
            : this == GZIP
                ? new GzipFraming(Gzips.SETTINGS, DeflateLevel.LEVEL_1, SMALL_BLOCK)
                : framing(DeflateLevel.LEVEL_1);
    return subjectOf(
        new ForwardingFraming(real, SMALL_BLOCK) {
          @Override
          public FrameWriter newWriter(OutputStream sink) {
            if (Variant.this != QAT) {
              return super.newWriter(sink);
            }
            return (raw, offset, length, ending) -> {
              sink.write(QatFiles.block(Arrays.copyOfRange(raw, offset, offset + length), 25_000));
              return length;
            };
          }
        });
  }

  private Subject subjectOf(Framing framing) {
    return new Subject(framing, checksum, /* marksItsEnd= */ this != QAT && this != BGZF);
  }
}
