package io.pleat.internal.hadoop;

import io.pleat.internal.stream.PushCompressor;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.Compressor;
import org.jspecify.annotations.Nullable;

/**
 * Compresses into the whole format of a codec, headers included. After {@link #reset} it holds no
 * buffer, so it costs nothing in {@code CodecPool}, which never ends it.
 *
 * <p>That pool tells compressors apart by their class alone, so each codec has its own subclass.
 */
public abstract class FramedCompressor implements Compressor {
  private final FramedCodec codec;
  private @Nullable Configuration requested;
  private @Nullable PushCompressor frame;

  /** Has the codec's settings until {@link #reinit} gives it others. */
  protected FramedCompressor(FramedCodec codec) {
    this.codec = codec;
  }

  @Override
  public final synchronized void setInput(byte[] bytes, int offset, int length) {
    frame().push(bytes, offset, length);
  }

  @Override
  public final synchronized boolean needsInput() {
    return frame == null || frame.needsInput();
  }

  @Override
  public final void setDictionary(byte[] bytes, int offset, int length) {
    throw new UnsupportedOperationException("Pleat's compressors take no dictionary");
  }

  @Override
  public final synchronized long getBytesRead() {
    return frame == null ? 0 : frame.bytesRead();
  }

  @Override
  public final synchronized long getBytesWritten() {
    return frame == null ? 0 : frame.bytesWritten();
  }

  @Override
  public final synchronized void finish() {
    frame().finish();
  }

  @Override
  public final synchronized boolean finished() {
    return frame != null && frame.finished();
  }

  @Override
  public final synchronized int compress(byte[] bytes, int offset, int length) throws IOException {
    return frame().take(bytes, offset, length);
  }

  @Override
  public final synchronized void reset() {
    frame = null;
  }

  @Override
  public final void end() {
    reset();
  }

  @Override
  public final synchronized void reinit(@Nullable Configuration conf) {
    reset();
    requested = conf;
  }

  /** The configuration that its present holder asked the pool for, if any. */
  final synchronized @Nullable Configuration requested() {
    return requested;
  }

  private PushCompressor frame() {
    if (frame == null) {
      frame = new PushCompressor(codec.framingFor(requested));
    }
    return frame;
  }
}
