package io.pleat.internal.stream;

import io.pleat.internal.buffer.Region;
import org.jspecify.annotations.Nullable;

/**
 * The array into which a reader decodes, and which it lends to the stream.
 *
 * <pre>
 * | history, to which a linked block may refer | published, not yet fetched | room |
 *                                              ^ start                      ^ end
 * </pre>
 */
public final class DecodedBytes {
  private static final byte[] NO_BYTES = {};

  private final Window in;
  private byte[] array = NO_BYTES;
  private int start;
  private int end;

  /** Takes its arrays from the pool of the window's stream. */
  public DecodedBytes(Window in) {
    this.in = in;
  }

  /** The whole array, which is replaced when it grows. */
  public byte[] array() {
    return array;
  }

  /** Makes the array at least {@code size} bytes long, and keeps the first {@code kept}. */
  public void reserve(int size, int kept) {
    if (array.length < size) {
      replace(size, 0, kept);
    }
  }

  /** Returns the last {@code history} bytes that were published, then room for {@code size}. */
  public Region room(int history, int size) {
    if (history == 0 || size > array.length - end) {
      // With room for several linked blocks, their history is seldom moved.
      int length = 3 * history + size;
      if (length > array.length) {
        replace(length, end - history, history);
      } else {
        System.arraycopy(array, end - history, array, 0, history);
      }
      start = history;
      end = history;
    }
    return Region.of(array, end - history, history + size);
  }

  /**
   * Adds bytes of the room to the next block that the stream fetches, and returns them.
   *
   * @param gap how far they lie after the bytes published before, or else after the history
   */
  public Region publish(int gap, int size) {
    if (gap > 0) {
      System.arraycopy(array, end + gap, array, end, size);
    }
    end += size;
    return Region.of(array, end - size, size);
  }

  /** Makes the first bytes of the array the next block. */
  public void publishFirst(int size) {
    start = 0;
    end = size;
  }

  /** Gives back the array, as the last call of all. */
  public void release() {
    byte[] old = array;
    array = NO_BYTES;
    in.buffers().giveBack(old);
  }

  int size() {
    return end - start;
  }

  void moveTo(byte[] raw, int offset) {
    System.arraycopy(array, start, raw, offset, size());
    start = end;
  }

  /** Null if the block does not start the array. */
  byte @Nullable [] lend() {
    if (start > 0) {
      return null;
    }
    start = end;
    return array;
  }

  private void replace(int length, int keptFrom, int kept) {
    byte[] old = array;
    array = in.buffers().take(length);
    System.arraycopy(old, keptFrom, array, 0, kept);
    in.buffers().giveBack(old);
  }
}
