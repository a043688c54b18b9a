package io.pleat.internal.gzip;

import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.ForwardingFraming;
import io.pleat.internal.stream.FrameWriter;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.Subject;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.stream.Stream;

/** The framings of deflate with blocks so small that the contract suites are quick. */
final class SmallBlocks {
  static final String WORTH_THEIR_TIME = "io.pleat.internal.gzip.SmallBlocks#worthTheirTime";

  private static final int SIZE = 40_000;

  private SmallBlocks() {}

  /** For the slow suites. Raw deflate is zlib less its header and trailer, so it can wait. */
  static Stream<Format> worthTheirTime() {
    return Format.ofDeflate().stream()
        .filter(format -> format != Format.RAW_DEFLATE || Boolean.getBoolean("tests.all"));
  }

  /** It has a writer for {@code .qat} too. */
  static Subject of(Format format) {
    Framing real =
        format == Format.BGZF
            ? new BgzfFraming(Gzips.SETTINGS, DeflateLevel.FAST, SIZE / 16)
            : format == Format.GZIP
                ? new GzipFraming(Gzips.SETTINGS, DeflateLevel.LEVEL_1, SIZE)
                : format.framing(DeflateLevel.LEVEL_1);
    return format.subject(
        new ForwardingFraming(real, SIZE) {
          @Override
          public FrameWriter newWriter(OutputStream sink) {
            if (format != Format.QAT) {
              return super.newWriter(sink);
            }
            return (raw, offset, length, ending) -> {
              sink.write(QatFiles.block(Arrays.copyOfRange(raw, offset, offset + length), 25_000));
              return length;
            };
          }
        });
  }
}
