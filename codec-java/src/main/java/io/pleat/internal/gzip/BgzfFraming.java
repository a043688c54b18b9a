package io.pleat.internal.gzip;

import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.FrameReader;
import io.pleat.internal.stream.FrameWriter;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.Source;
import io.pleat.internal.stream.Window;
import java.io.OutputStream;

/** Writes BGZF, the gzip of small members that the SAM specification defines; reads any gzip. */
public final class BgzfFraming implements Framing {
  private final DeflateCodec codec;
  private final int blockSize;

  /** Takes what {@link DeflateCodec} takes, and throws as it does. */
  public BgzfFraming(Settings settings, DeflateLevel hostLevel) {
    this(settings, hostLevel, BgzfWriter.FULL_BLOCK);
  }

  /** Writes smaller blocks, so that a test can try every split of a small file. */
  public BgzfFraming(Settings settings, DeflateLevel hostLevel, int blockSize) {
    this.blockSize = PieceWriter.requireSize(blockSize, BgzfWriter.FULL_BLOCK);
    codec = DeflateCodec.of(settings, hostLevel);
  }

  /** Two blocks are compressed at once, which keeps a device busy. */
  @Override
  public int maxBlockSize() {
    return PieceWriter.BLOCK_SIZE / BgzfWriter.FULL_BLOCK * blockSize;
  }

  @Override
  public FrameWriter newWriter(OutputStream sink) {
    return new BgzfWriter(codec, sink, blockSize);
  }

  @Override
  public FrameReader newReader(Source source) {
    return new GzipReader(codec, Window.ofStream("gzip", source, 0));
  }
}
