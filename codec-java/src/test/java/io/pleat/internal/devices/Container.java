package io.pleat.internal.devices;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.gzip.GzipPages;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.Streams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** The formats through which users reach an engine. */
enum Container {
  GZIP,
  BGZF,
  ZLIB,
  /** Pleat's own format, with {@code pleat.compressor=deflate}. */
  FRAME,
  /** A gzip page of Parquet. */
  PAGE;

  byte[] write(String engine, byte[] raw) throws IOException {
    if (this == PAGE) {
      byte[] page = new byte[GzipPages.maxCompressedSize(raw.length)];
      return Arrays.copyOf(page, pages(engine).compress(Region.of(raw), Region.of(page)));
    }
    return Streams.write(framing(engine), raw);
  }

  byte[] read(String engine, byte[] data, int rawSize) throws IOException {
    if (this == PAGE) {
      byte[] raw = new byte[rawSize];
      pages(engine).decompress(Region.of(data), Region.of(raw));
      return raw;
    }
    return Streams.read(framing(engine), data);
  }

  /** Reads as a machine with no device does: by the JDK, unless the format is Pleat's own. */
  byte[] readElsewhere(byte[] data) throws IOException {
    InputStream in = new ByteArrayInputStream(data);
    switch (this) {
      case FRAME:
        return Streams.read(framing("software"), data);
      case ZLIB:
        return readAll(new InflaterInputStream(in));
      default:
        return readAll(new GZIPInputStream(in));
    }
  }

  Framing framing(String engine) {
    Format format = this == FRAME ? Format.PLEAT_DEFLATE : Format.valueOf(name());
    return format.framing(Map.of("pleat.engine", engine), DeflateLevel.DEFAULT);
  }

  private static GzipPages pages(String engine) {
    return new GzipPages(settings(engine), DeflateLevel.DEFAULT);
  }

  private static Settings settings(String engine) {
    return Settings.from(Map.of("pleat.engine", engine), "");
  }

  private static byte[] readAll(InputStream in) throws IOException {
    try (in) {
      return in.readAllBytes();
    }
  }
}
