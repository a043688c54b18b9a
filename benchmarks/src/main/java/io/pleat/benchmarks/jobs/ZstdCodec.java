package io.pleat.benchmarks.jobs;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.hadoop.io.compress.CompressionInputStream;
import org.apache.hadoop.io.compress.CompressionOutputStream;
import org.apache.hadoop.io.compress.Compressor;
import org.apache.hadoop.io.compress.Decompressor;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.jspecify.annotations.Nullable;

/**
 * zstd at level 3, from zstd-jni. Hadoop's own codec for it needs libhadoop, which Maven lacks. The
 * pooled compressors are those of the base class, and are not used.
 */
public final class ZstdCodec extends DefaultCodec {
  /** A constant, so that naming the class does not load Hadoop. */
  public static final String NAME = "io.pleat.benchmarks.jobs.ZstdCodec";

  /** Spares a native call for each small record. */
  private static final int BUFFER_SIZE = 64 << 10;

  @Override
  public String getDefaultExtension() {
    return ".zstd";
  }

  @Override
  public CompressionOutputStream createOutputStream(OutputStream out, Compressor unused) {
    return new Writer(out);
  }

  @Override
  public CompressionInputStream createInputStream(InputStream in, Decompressor unused)
      throws IOException {
    return new Reader(in);
  }

  private static final class Writer extends CompressionOutputStream {
    private @Nullable OutputStream frame;

    Writer(OutputStream out) {
      super(out);
    }

    private OutputStream frame() throws IOException {
      if (frame == null) {
        frame =
            new BufferedOutputStream(
                new ZstdOutputStreamNoFinalizer(
                    CloseShieldOutputStream.wrap(out), RecyclingBufferPool.INSTANCE),
                BUFFER_SIZE);
      }
      return frame;
    }

    @Override
    public void write(int b) throws IOException {
      frame().write(b);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      frame().write(bytes, offset, length);
    }

    @Override
    public void finish() throws IOException {
      if (frame != null) {
        frame.close();
        frame = null;
      }
    }

    @Override
    public void resetState() throws IOException {
      finish();
    }
  }

  private static final class Reader extends CompressionInputStream {
    private @Nullable InputStream frames;

    Reader(InputStream in) throws IOException {
      super(in);
    }

    private InputStream frames() throws IOException {
      if (frames == null) {
        frames =
            new BufferedInputStream(
                new ZstdInputStreamNoFinalizer(
                    CloseShieldInputStream.wrap(in), RecyclingBufferPool.INSTANCE),
                BUFFER_SIZE);
      }
      return frames;
    }

    @Override
    public int read() throws IOException {
      return frames().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      return frames().read(bytes, offset, length);
    }

    @Override
    public void resetState() throws IOException {
      if (frames != null) {
        frames.close();
        frames = null;
      }
    }

    @Override
    public void close() throws IOException {
      resetState();
      super.close();
    }
  }
}
