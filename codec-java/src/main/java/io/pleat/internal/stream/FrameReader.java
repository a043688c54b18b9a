package io.pleat.internal.stream;

import java.io.IOException;

/**
 * Reads frames, a block at a time. It is not called again after it has thrown or reported the end.
 *
 * <p>A block takes two calls, so that the stream finds room for it only after it has arrived.
 */
public interface FrameReader {
  /** What {@link #fetchBlock} returns when the source ends where the format allows it. */
  int END = -1;

  /** Room beyond a block's size that lets a decoder copy in whole vectors, and so go faster. */
  int SPARE_BYTES = 64;

  /** Takes the next block that is not empty from the source, and returns its raw size. */
  int fetchBlock() throws IOException;

  /**
   * Decodes and verifies the block just fetched.
   *
   * @param capacity at least the block's raw size; all of it may be overwritten
   */
  void decodeBlock(byte[] raw, int offset, int capacity) throws IOException;
}
