package io.pleat.internal.hadoop;

import io.pleat.internal.stream.PushDecompressor;
import java.io.IOException;
import org.apache.hadoop.io.compress.Decompressor;
import org.jspecify.annotations.Nullable;

/**
 * Decompresses the whole format of a codec, and reads on through streams that are laid end to end.
 * It has no buffer size, and after {@link #reset} it holds no buffer.
 *
 * <p>{@code CodecPool} tells decompressors apart by their class alone, so each codec has its own
 * subclass.
 */
public abstract class FramedDecompressor implements Decompressor {
  private final FramedCodec codec;
  private @Nullable PushDecompressor frames;

  /** Has the codec's settings. */
  protected FramedDecompressor(FramedCodec codec) {
    this.codec = codec;
  }

  @Override
  public final synchronized void setInput(byte[] bytes, int offset, int length) {
    frames().push(bytes, offset, length);
  }

  @Override
  public final synchronized boolean needsInput() {
    return frames == null || frames.needsInput();
  }

  @Override
  public final void setDictionary(byte[] bytes, int offset, int length) {
    throw new UnsupportedOperationException("Pleat's decompressors take no dictionary");
  }

  @Override
  public final boolean needsDictionary() {
    return false;
  }

  @Override
  public final synchronized boolean finished() {
    return frames != null && frames.finished();
  }

  @Override
  public final synchronized int decompress(byte[] bytes, int offset, int length)
      throws IOException {
    return frames().take(bytes, offset, length);
  }

  @Override
  public final synchronized int getRemaining() {
    return frames == null ? 0 : frames.remaining();
  }

  @Override
  public final synchronized void reset() {
    if (frames != null) {
      frames.release();
      frames = null;
    }
  }

  @Override
  public final void end() {
    reset();
  }

  private PushDecompressor frames() {
    if (frames == null) {
      frames = new PushDecompressor(codec.framingFor(null));
    }
    return frames;
  }
}
