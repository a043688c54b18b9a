package io.pleat.internal.lz4;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.IntSupplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.Lz4Codec;

/** Hadoop's own codec with a given buffer, kept out of its pool, which mixes buffer sizes. */
final class StockHadoopLz4 {
  private final Lz4Codec codec = new Lz4Codec();

  StockHadoopLz4(int bufferSize) {
    Configuration conf = new Configuration(false);
    conf.setInt("io.compression.codec.lz4.buffersize", bufferSize);
    codec.setConf(conf);
  }

  /** Hadoop's blocks follow the writes, so their sizes matter. */
  byte[] compress(byte[] raw, IntSupplier writeSizes) throws IOException {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    try (OutputStream out = codec.createOutputStream(sink, codec.createCompressor())) {
      for (int done = 0; done < raw.length; ) {
        int length = Math.min(writeSizes.getAsInt(), raw.length - done);
        out.write(raw, done, length);
        done += length;
      }
    }
    return sink.toByteArray();
  }

  byte[] compressInOneWrite(byte[] raw) throws IOException {
    return compress(raw, () -> raw.length);
  }

  byte[] decompress(byte[] compressed) throws IOException {
    ByteArrayOutputStream raw = new ByteArrayOutputStream();
    codec
        .createInputStream(new ByteArrayInputStream(compressed), codec.createDecompressor())
        .transferTo(raw);
    return raw.toByteArray();
  }
}
