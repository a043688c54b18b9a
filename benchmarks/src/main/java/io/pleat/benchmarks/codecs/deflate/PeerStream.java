package io.pleat.benchmarks.codecs.deflate;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import io.pleat.benchmarks.harness.race.StreamCodec;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.xerial.snappy.SnappyInputStream;
import org.xerial.snappy.SnappyOutputStream;

/** The streams that Pleat's gzip is measured against, each at its default level. */
enum PeerStream implements StreamCodec {
  /** The JDK's gzip, with buffers on both sides: its own 512 bytes would be a weak baseline. */
  ZLIB {
    @Override
    public OutputStream writer(OutputStream sink) throws IOException {
      return new BufferedOutputStream(new GZIPOutputStream(sink, BUFFER), BUFFER);
    }

    @Override
    public InputStream reader(InputStream source) throws IOException {
      return new BufferedInputStream(new GZIPInputStream(source, BUFFER), BUFFER);
    }
  },

  /** In Hadoop's blocks, which give smaller output than Spark's. */
  SNAPPY {
    @Override
    public OutputStream writer(OutputStream sink) {
      return new SnappyOutputStream(sink, HADOOP_SNAPPY_BLOCK);
    }

    @Override
    public InputStream reader(InputStream source) throws IOException {
      return new SnappyInputStream(source);
    }
  },

  ZSTD {
    @Override
    public OutputStream writer(OutputStream sink) throws IOException {
      return new ZstdOutputStreamNoFinalizer(sink, RecyclingBufferPool.INSTANCE);
    }

    @Override
    public InputStream reader(InputStream source) throws IOException {
      return new ZstdInputStreamNoFinalizer(source, RecyclingBufferPool.INSTANCE);
    }
  };

  private static final int BUFFER = 64 << 10;
  private static final int HADOOP_SNAPPY_BLOCK = 256 << 10;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
