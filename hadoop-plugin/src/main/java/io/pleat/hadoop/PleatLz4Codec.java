package io.pleat.hadoop;

import io.pleat.internal.hadoop.FramedCodec;
import io.pleat.internal.hadoop.FramedCompressor;
import io.pleat.internal.hadoop.FramedDecompressor;
import io.pleat.internal.hadoop.HadoopSettings;
import io.pleat.internal.lz4.HadoopLz4Framing;
import io.pleat.internal.stream.Framing;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.Compressor;
import org.apache.hadoop.io.compress.Decompressor;

/** Reads and writes {@code .lz4}: the blocks of Hadoop's {@code Lz4Codec}. */
public final class PleatLz4Codec extends FramedCodec {
  /** Hadoop makes the codec, and then gives it the configuration. */
  public PleatLz4Codec() {
    super(PleatLz4Codec::newFraming);
  }

  private static Framing newFraming(Configuration conf) {
    return new HadoopLz4Framing(HadoopSettings.of(conf), HadoopSettings.lz4BufferSize(conf));
  }

  @Override
  public String getDefaultExtension() {
    return ".lz4";
  }

  @Override
  public Class<? extends Compressor> getCompressorType() {
    return Lz4Compressor.class;
  }

  @Override
  public Compressor createCompressor() {
    return new Lz4Compressor(this);
  }

  @Override
  public Class<? extends Decompressor> getDecompressorType() {
    return Lz4Decompressor.class;
  }

  @Override
  public Decompressor createDecompressor() {
    return new Lz4Decompressor(this);
  }

  private static final class Lz4Compressor extends FramedCompressor {
    Lz4Compressor(FramedCodec codec) {
      super(codec);
    }
  }

  private static final class Lz4Decompressor extends FramedDecompressor {
    Lz4Decompressor(FramedCodec codec) {
      super(codec);
    }
  }
}
