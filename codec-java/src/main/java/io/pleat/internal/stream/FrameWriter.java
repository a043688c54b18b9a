package io.pleat.internal.stream;

import java.io.IOException;

/** Writes one frame, a block at a time. It is not called again after it has thrown. */
public interface FrameWriter {
  /**
   * Writes a prefix of the bytes as one block, after the frame's header if it is the first.
   *
   * @param length at most {@link Framing#maxBlockSize}, and 0 only when {@code ending}
   * @param ending whether these bytes are the last; the call that takes them all ends the frame
   * @return how many bytes were taken, which is positive unless there were none
   */
  int writeBlock(byte[] raw, int offset, int length, boolean ending) throws IOException;
}
