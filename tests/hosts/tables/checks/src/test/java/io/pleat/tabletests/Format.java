package io.pleat.tabletests;

import static io.pleat.internal.settings.DeflateLevel.DEFAULT;

import io.pleat.internal.gzip.BgzfFraming;
import io.pleat.internal.gzip.GzipFraming;
import io.pleat.internal.gzip.ZlibFraming;
import io.pleat.internal.lz4.HadoopLz4Framing;
import io.pleat.internal.lz4.Lz4BlockFraming;
import io.pleat.internal.lz4.Lz4FrameFraming;
import io.pleat.internal.pleat.PleatFraming;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.FramedInputStream;
import io.pleat.internal.stream.FramedOutputStream;
import io.pleat.internal.stream.Framing;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.function.Function;

/** The streams that Pleat writes. */
@SuppressWarnings("ImmutableEnumChecker") // Framings and their constructors hold no state.
enum Format {
  PLEAT(PleatFraming::new, "lz4"),
  PLEAT_ZSTD(PleatFraming::new, "zstd"),
  PLEAT_DEFLATE(PleatFraming::new, "deflate"),
  GZIP(settings -> new GzipFraming(settings, DEFAULT)),
  BGZF(settings -> new BgzfFraming(settings, DEFAULT)),
  ZLIB(settings -> new ZlibFraming(settings, DEFAULT)),
  LZ4_BLOCK(Lz4BlockFraming::new),
  LZ4_HADOOP(HadoopLz4Framing::new),
  LZ4_FRAME(Lz4FrameFraming::new);

  private final Function<Settings, Framing> maker;
  private final String compressor;
  private final Framing usual;

  Format(Function<Settings, Framing> maker) {
    this(maker, "lz4");
  }

  Format(Function<Settings, Framing> maker, String compressor) {
    this.maker = maker;
    this.compressor = compressor;
    usual = maker.apply(Settings.from(Map.of("pleat.compressor", compressor), ""));
  }

  /** A new codec, as hosts make one for each task or file. */
  Framing on(String engine) {
    return maker.apply(
        Settings.from(Map.of("pleat.compressor", compressor, "pleat.engine", engine), ""));
  }

  OutputStream writer(OutputStream sink) {
    return new FramedOutputStream(usual, sink);
  }

  InputStream reader(InputStream source) {
    return new FramedInputStream(usual, source);
  }
}
