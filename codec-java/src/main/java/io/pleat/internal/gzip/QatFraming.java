package io.pleat.internal.gzip;

import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.FrameReader;
import io.pleat.internal.stream.FrameWriter;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.Source;
import java.io.OutputStream;

/** Reads the {@code .qat} files of IntelQATCodec's {@code QatCodec}, without QAT. */
public final class QatFraming implements Framing {
  private final DeflateCodec codec;

  /** Throws as {@link DeflateCodec} does. */
  public QatFraming(Settings settings) {
    codec = DeflateCodec.of(settings, DeflateLevel.DEFAULT);
  }

  @Override
  public int maxBlockSize() {
    return PieceWriter.MAX_PIECE_SIZE;
  }

  /**
   * Always throws.
   *
   * @throws UnsupportedOperationException because the format is only read
   */
  @Override
  public FrameWriter newWriter(OutputStream sink) {
    throw new UnsupportedOperationException("Pleat only reads .qat; write gzip instead");
  }

  @Override
  public FrameReader newReader(Source source) {
    return new QatReader(codec, source);
  }
}
