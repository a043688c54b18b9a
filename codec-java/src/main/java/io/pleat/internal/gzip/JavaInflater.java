package io.pleat.internal.gzip;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.metrics.Counters;
import io.pleat.internal.metrics.Counters.Direction;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Decodes a raw deflate stream that comes in parts, by the JDK's zlib. Not thread-safe. */
public final class JavaInflater {
  private final Inflater inflater = new Inflater(/* nowrap= */ true);

  // zlib's state is 40 KiB of native memory. If a stream is dropped midway, only a collection frees
  // that, and it does nothing to bring one about. This does, and so keeps what such streams hold
  // under a third of the heap's size.
  @SuppressWarnings("UnusedVariable")
  private final long[] ballast = new long[128 * 1024 / Long.BYTES];

  /** Starts with no stream. */
  public JavaInflater() {}

  /**
   * Decodes until the stream ends, {@code out} is full or {@code in} is used up.
   *
   * @return the bytes taken in the high half and those made in the low, or a status
   */
  public long inflate(Region in, Region out) {
    long start = System.nanoTime();
    ByteBuffer from = in.asBuffer();
    ByteBuffer to = out.asBuffer();
    try {
      Relay.inflate(inflater, from, to);
    } catch (DataFormatException e) {
      return Status.MALFORMED;
    }
    Counters.countJavaDeflate(Direction.DECOMPRESS, to.position(), from.position(), start);
    return (long) from.position() << Integer.SIZE | to.position();
  }

  /** Whether the final block has ended and all of its bytes have been returned. */
  public boolean finished() {
    return inflater.finished();
  }

  /** Forgets the stream, to start on another. */
  public void reset() {
    inflater.reset();
  }

  /** Frees zlib's state at once. No call may follow. */
  public void end() {
    inflater.end();
  }
}
