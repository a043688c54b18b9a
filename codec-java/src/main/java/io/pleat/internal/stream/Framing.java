package io.pleat.internal.stream;

import java.io.OutputStream;

/**
 * A stream format: its headers, its checksums and where its blocks end. Immutable and thread-safe.
 *
 * <p>A frame is all that one stream writes, from its first header to its end, in any format.
 *
 * <p>Buffering, closing and the state after an error belong to {@link FramedOutputStream} and
 * {@link FramedInputStream}, which are the same for every format.
 */
public interface Framing {
  /** The most raw bytes in one block, and so the most that an open stream holds. */
  int maxBlockSize();

  /** Returns the state for writing one frame, without touching the sink. */
  FrameWriter newWriter(OutputStream sink);

  /** Returns the state for reading frames laid end to end, without touching the source. */
  FrameReader newReader(Source source);
}
