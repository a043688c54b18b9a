package io.pleat.hadoop;

import io.pleat.internal.gzip.BgzfFraming;
import io.pleat.internal.gzip.GzipFraming;
import io.pleat.internal.hadoop.FramedCodec;
import io.pleat.internal.hadoop.FramedCompressor;
import io.pleat.internal.hadoop.FramedDecompressor;
import io.pleat.internal.hadoop.HadoopSettings;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Framing;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.Compressor;
import org.apache.hadoop.io.compress.Decompressor;

/**
 * Writes gzip that every tool opens and many tasks can read at once, and reads any gzip.
 *
 * <p>It takes over {@code .gz} when it is listed in {@code io.compression.codecs}. Like Hadoop's
 * own gzip it is not a splittable codec, since a host would then split the file under any record
 * reader. {@link PleatTextInputFormat} and Pleat's plugin for Spark do the splitting.
 */
public final class PleatGzipCodec extends FramedCodec {
  /** Hadoop makes the codec, and then gives it the configuration. */
  public PleatGzipCodec() {
    super(PleatGzipCodec::newFraming);
  }

  private static Framing newFraming(Configuration conf) {
    Settings settings = HadoopSettings.of(conf);
    DeflateLevel level = HadoopSettings.deflateLevel(settings, conf);
    return settings.bgzf() ? new BgzfFraming(settings, level) : new GzipFraming(settings, level);
  }

  @Override
  public String getDefaultExtension() {
    return ".gz";
  }

  @Override
  public Class<? extends Compressor> getCompressorType() {
    return GzipCompressor.class;
  }

  @Override
  public Compressor createCompressor() {
    return new GzipCompressor(this);
  }

  @Override
  public Class<? extends Decompressor> getDecompressorType() {
    return GzipDecompressor.class;
  }

  @Override
  public Decompressor createDecompressor() {
    return new GzipDecompressor(this);
  }

  private static final class GzipCompressor extends FramedCompressor {
    GzipCompressor(FramedCodec codec) {
      super(codec);
    }
  }

  private static final class GzipDecompressor extends FramedDecompressor {
    GzipDecompressor(FramedCodec codec) {
      super(codec);
    }
  }
}
