package io.pleat.internal.gzip;

import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.FrameReader;
import io.pleat.internal.stream.FrameWriter;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.Source;
import io.pleat.internal.stream.Window;
import java.io.OutputStream;

/**
 * Writes one gzip member with split points inside, as {@code docs/internals/gzip-format.md}
 * specifies, and reads any gzip.
 */
public final class GzipFraming implements Framing {
  private final DeflateCodec codec;
  private final int pieceSize;

  /** Takes what {@link DeflateCodec} takes, and throws as it does. */
  public GzipFraming(Settings settings, DeflateLevel hostLevel) {
    this(settings, hostLevel, PieceWriter.MAX_PIECE_SIZE);
  }

  /** Writes smaller pieces, so that a test can try every split of a small file. */
  public GzipFraming(Settings settings, DeflateLevel hostLevel, int pieceSize) {
    this.pieceSize = PieceWriter.requireSize(pieceSize, PieceWriter.MAX_PIECE_SIZE);
    codec = DeflateCodec.of(settings, hostLevel);
  }

  @Override
  public int maxBlockSize() {
    return Math.min(pieceSize, PieceWriter.BLOCK_SIZE);
  }

  @Override
  public FrameWriter newWriter(OutputStream sink) {
    return new GzipWriter(codec, sink, pieceSize);
  }

  @Override
  public FrameReader newReader(Source source) {
    return new GzipReader(codec, Window.ofStream("gzip", source, 0));
  }
}
