package io.pleat.internal.gzip;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.jni.NativeDeflate;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * Decodes one raw deflate stream of any size, given in parts of any size. Not thread-safe.
 *
 * <p>The collector frees its state, so one that is never released leaks nothing. On the native
 * engine that state is a heap array of about 85 KiB.
 */
public final class StreamingInflater {
  // The state is far larger than a short stream, so it is recycled.
  private static final int MOST_SPARES = 4 * Runtime.getRuntime().availableProcessors();
  private static final Queue<StreamingInflater> SPARE = new ArrayBlockingQueue<>(MOST_SPARES);
  private static final Queue<StreamingInflater> SPARE_IN_JAVA =
      new ArrayBlockingQueue<>(MOST_SPARES);

  private final byte[] state;

  /** Null where the native library does the work. */
  private final @Nullable JavaInflater plain;

  private boolean started;
  private boolean finished;

  private StreamingInflater(boolean inJava) {
    state = new byte[inJava ? 0 : NativeDeflate.inflaterSize()];
    plain = inJava ? new JavaInflater() : null;
  }

  static StreamingInflater lease(boolean inJava) {
    StreamingInflater spare = (inJava ? SPARE_IN_JAVA : SPARE).poll();
    if (spare == null) {
      return new StreamingInflater(inJava);
    }
    spare.reset();
    return spare;
  }

  /**
   * Decodes until the stream ends, {@code out} is full or {@code in} is used up. Input that it did
   * not take must be given again. If {@code out} was filled, more may follow without further input.
   * All of {@code out} may be overwritten.
   *
   * @throws BlockException if the stream is malformed; only {@link #release} may follow
   */
  public Progress inflate(Region in, Region out) throws BlockException {
    if (plain != null) {
      Progress progress = new Progress(Status.check(plain.inflate(in, out)));
      finished = plain.finished();
      return progress;
    }
    long result =
        Status.check(
            NativeDeflate.inflate(
                state,
                !started,
                in.base(),
                in.offset(),
                in.length(),
                out.base(),
                out.offset(),
                out.length()));
    started = true;
    finished = (result & NativeDeflate.FINISHED) != 0;
    return new Progress(result & ~NativeDeflate.FINISHED);
  }

  /**
   * Says that the input, all of which has been decoded, ends before the stream does. Returns the
   * last few bytes that zlib would still make of it. Only this and {@link #release} may follow.
   */
  public byte[] drain() throws BlockException {
    long held = started ? Status.check(NativeDeflate.heldLiterals(state)) : 0;
    started = false;
    return Arrays.copyOf(new byte[] {(byte) held, (byte) (held >> 8)}, (int) (held >> 16));
  }

  /** Whether the final block has ended and all of its bytes have been returned. */
  public boolean finished() {
    return finished;
  }

  /** Forgets the stream, to start on another. */
  void reset() {
    started = false;
    finished = false;
    if (plain != null) {
      plain.reset();
    }
  }

  /** Passes this on to another stream. The caller must not touch it again. */
  public void release() {
    if (plain == null) {
      SPARE.offer(this);
    } else if (!SPARE_IN_JAVA.offer(this)) {
      plain.end();
    }
  }
}
