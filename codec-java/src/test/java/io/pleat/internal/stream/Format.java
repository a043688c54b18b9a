package io.pleat.internal.stream;

import io.pleat.internal.gzip.BgzfFraming;
import io.pleat.internal.gzip.GzipFraming;
import io.pleat.internal.gzip.ZlibFraming;
import io.pleat.internal.lz4.HadoopLz4Framing;
import io.pleat.internal.lz4.Lz4BlockFraming;
import io.pleat.internal.lz4.Lz4FrameFraming;
import io.pleat.internal.pleat.PleatFraming;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Subject.Checksum;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Every format that Pleat writes, to be made on plain Java or on any other engine. */
public enum Format {
  PLEAT_LZ4(Checksum.BEFORE_DELIVERY),
  PLEAT_ZSTD(Checksum.BEFORE_DELIVERY),
  PLEAT_DEFLATE(Checksum.BEFORE_DELIVERY),
  GZIP(Checksum.AT_THE_END),
  BGZF(Checksum.BEFORE_DELIVERY),
  ZLIB(Checksum.AT_THE_END),
  LZ4_BLOCK(Checksum.BEFORE_DELIVERY),
  LZ4_FRAME(Checksum.BEFORE_DELIVERY),
  LZ4_HADOOP(Checksum.NONE);

  static final String WORTH_THEIR_TIME = "io.pleat.internal.stream.Format#worthTheirTime";
  static final Map<String, String> IN_JAVA = Map.of("pleat.engine", "java");

  private static final int SMALL_BLOCK = 16 * 1024;

  private final Checksum checksum;

  Format(Checksum checksum) {
    this.checksum = checksum;
  }

  /** The framings are the same on every engine, so by default one of each decoder will do. */
  static Stream<Format> worthTheirTime() {
    return Boolean.getBoolean("tests.all")
        ? Stream.of(values())
        : Stream.of(PLEAT_ZSTD, GZIP, LZ4_FRAME);
  }

  /** The framing under these settings and the system properties. */
  public Framing framing(Map<String, String> keys) {
    Map<String, String> all = new HashMap<>(keys);
    if (name().startsWith("PLEAT_")) {
      all.put("pleat.compressor", name().substring("PLEAT_".length()));
    }
    Settings settings = Settings.from(all, "");
    switch (this) {
      case GZIP:
        return new GzipFraming(settings, DeflateLevel.FAST);
      case BGZF:
        return new BgzfFraming(settings, DeflateLevel.FAST);
      case ZLIB:
        return new ZlibFraming(settings, DeflateLevel.FAST);
      case LZ4_BLOCK:
        return new Lz4BlockFraming(settings);
      case LZ4_FRAME:
        return new Lz4FrameFraming(settings);
      case LZ4_HADOOP:
        return new HadoopLz4Framing(settings);
      default:
        return new PleatFraming(settings);
    }
  }

  /** On plain Java, with blocks so small that the suites are quick. */
  Subject inSmallBlocks() {
    Framing framing = new ForwardingFraming(framing(IN_JAVA), SMALL_BLOCK);
    return new Subject(framing, checksum, /* marksItsEnd= */ this != LZ4_HADOOP && this != BGZF);
  }

  /** Compresses under these settings. */
  public byte[] write(Map<String, String> keys, byte[] raw) throws IOException {
    return Streams.write(framing(keys), raw);
  }

  /** Decompresses under these settings. */
  public byte[] read(Map<String, String> keys, byte[] data) throws IOException {
    return Streams.read(framing(keys), data);
  }
}
