package io.pleat.internal.parquet;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.hadoop.HadoopSettings;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputDecompressor;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** The page formats as Parquet's own interfaces. It and all it returns are stateless. */
public final class PageCodecs {
  private final Settings settings;
  private final Map<CompressionCodecName, PageEncoder> encoders =
      new EnumMap<>(CompressionCodecName.class);
  private final Map<CompressionCodecName, PageDecoder> decoders =
      new EnumMap<>(CompressionCodecName.class);

  /** Reads {@code pleat.*} and {@code zlib.compress.level}. */
  public PageCodecs(Configuration conf) {
    settings = HadoopSettings.of(conf);
    DeflateLevel level = HadoopSettings.deflateLevel(settings, conf);
    for (PageFormat format : PageFormat.values()) {
      CompressionCodecName name = CompressionCodecName.valueOf(format.name());
      PageDecoder codec = format.newCodec(settings, level);
      decoders.put(name, codec);
      if (codec instanceof PageEncoder) {
        encoders.put(name, (PageEncoder) codec);
      }
    }
  }

  /** Empty for a codec that Pleat does not write. */
  public Optional<BytesInputCompressor> compressor(CompressionCodecName name) {
    return Optional.ofNullable(encoders.get(name)).map(encoder -> new Compressor(name, encoder));
  }

  /** The same with zlib's level for GZIP. LZ4_RAW has no levels. */
  public Optional<BytesInputCompressor> compressor(CompressionCodecName name, int level) {
    return name == CompressionCodecName.GZIP
        ? Optional.of(new Compressor(name, new GzipPageCodec(settings, DeflateLevel.ofZlib(level))))
        : compressor(name);
  }

  /** Empty for a codec that Pleat does not read. */
  public Optional<BytesInputDecompressor> decompressor(CompressionCodecName name) {
    return decoder(name).map(Decompressor::new);
  }

  /** The same, for a caller that has its own buffers. */
  public Optional<PageDecoder> decoder(CompressionCodecName name) {
    return Optional.ofNullable(decoders.get(name));
  }

  private static final class Compressor implements BytesInputCompressor {
    private final CompressionCodecName name;
    private final PageEncoder encoder;

    Compressor(CompressionCodecName name, PageEncoder encoder) {
      this.name = name;
      this.encoder = encoder;
    }

    @Override
    public BytesInput compress(BytesInput raw) throws IOException {
      // It grows once, to the exact size.
      ByteArrayOutputStream page = new ByteArrayOutputStream(0);
      try (OutputStream out = new PageOutputStream(encoder, page)) {
        raw.writeAllTo(out);
      }
      return BytesInput.from(page);
    }

    @Override
    public CompressionCodecName getCodecName() {
      return name;
    }

    @Override
    public void release() {}
  }

  private static final class Decompressor implements BytesInputDecompressor {
    private final PageDecoder decoder;

    Decompressor(PageDecoder decoder) {
      this.decoder = decoder;
    }

    @Override
    public BytesInput decompress(BytesInput page, int rawSize) throws IOException {
      int size = Math.toIntExact(page.size());
      if (rawSize < 0 || rawSize > (long) size * decoder.maxRatio()) {
        throw new IOException(
            "Parquet page of "
                + size
                + " bytes cannot hold the "
                + rawSize
                + " that its header gives; the file is damaged");
      }
      byte[] raw = new byte[rawSize];
      // Writers store an empty page as no bytes or as an empty stream. Parquet reads neither.
      if (rawSize > 0) {
        decoder.decode(Region.toRead(page.toInputStream().slice(size)), Region.of(raw));
      }
      return BytesInput.from(raw);
    }

    @Override
    public void decompress(ByteBuffer page, int size, ByteBuffer raw, int rawSize)
        throws IOException {
      if (size < 0 || size > page.remaining() || rawSize < 0 || rawSize > raw.remaining()) {
        throw new IllegalArgumentException(
            "A page of " + size + " bytes, " + rawSize + " raw, exceeds " + page + " or " + raw);
      }
      if (rawSize > 0) {
        decoder.decode(Region.toRead(page).slice(0, size), Region.toWrite(raw).slice(0, rawSize));
      }
      page.position(page.position() + size);
      raw.position(raw.position() + rawSize);
    }

    @Override
    public void release() {}
  }
}
