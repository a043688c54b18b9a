package io.pleat.internal.stream;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads frames, a block at a time. It is not called again after it has thrown or reported the end.
 *
 * <p>A block takes two calls, so that the stream finds room for it only after it has arrived.
 */
public interface FrameReader {
  /** What {@link #fetchBlock} returns when the source ends where the format allows it. */
  int END = -1;

  /** Takes the next block that is not empty from the source, and returns its raw size. */
  int fetchBlock() throws IOException;

  /** Decodes and verifies the block just fetched. It writes no byte beyond the raw size. */
  void decodeBlock(byte[] raw, int offset) throws IOException;

  /**
   * Takes the place of {@link #decodeBlock} for a reader that had to decode the block to fetch it,
   * and so saves a copy.
   *
   * @return the reader's own array, which starts with the block until the next fetch; or null if
   *     the block is still to be decoded
   */
  default byte @Nullable [] lendBlock() {
    return null;
  }

  /** Whether, as of the last checkpoint, a frame has ended and the source could end cleanly. */
  default boolean isBetweenFrames() {
    return false;
  }

  /**
   * Gives back what the reader took from pools, as the last call of all. It comes only if no call
   * has failed and no other thread can be using the reader, so it may never come.
   */
  default void release() {}
}
