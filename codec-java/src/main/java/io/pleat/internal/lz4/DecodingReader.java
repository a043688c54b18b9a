package io.pleat.internal.lz4;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.stream.FrameReader;
import io.pleat.internal.stream.Source;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * For formats in which only decoding tells a block's raw size. It decodes into an array of its own,
 * and lends that to the stream.
 */
abstract class DecodingReader implements FrameReader {

  private final Source source;

  // The bytes of one fetch, and before them those that a linked block may refer to.
  private byte[] decoded = Scratch.NONE;
  private int start;
  private int end;

  DecodingReader(Source source) {
    this.source = source;
  }

  /**
   * Takes one step through the stream, which may {@linkplain #publish publish} bytes. Returns false
   * at a clean end.
   */
  abstract boolean advance() throws IOException;

  /** How many of the bytes last published the next block may refer to. */
  int history() {
    return 0;
  }

  @Override
  public final int fetchBlock() throws IOException {
    while (start == end) {
      if (!advance()) {
        return END;
      }
    }
    return end - start;
  }

  @Override
  public final void decodeBlock(byte[] raw, int offset, int capacity) {
    System.arraycopy(decoded, start, raw, offset, end - start);
    start = end;
  }

  @Override
  public final byte @Nullable [] lendBlock() {
    if (start > 0) {
      return null;
    }
    start = end;
    return decoded;
  }

  @Override
  public void release() {
    byte[] old = decoded;
    decoded = Scratch.NONE;
    source.buffers().giveBack(old);
  }

  /** Returns the {@link #history} and, after it, room for {@code size} bytes. */
  final Region room(int size) {
    int history = history();
    if (history == 0 || size > decoded.length - end) {
      // With room for several linked blocks, their history is moved seldom.
      int length = 3 * history + size;
      byte[] old = decoded;
      decoded = length <= old.length ? old : source.buffers().take(length);
      System.arraycopy(old, end - history, decoded, 0, history);
      if (length > old.length) {
        source.buffers().giveBack(old);
      }
      start = history;
      end = history;
    }
    return Region.of(decoded, end - history, history + size);
  }

  /**
   * Adds bytes of the room to those that are fetched, and returns them.
   *
   * @param gap how far they lie after the bytes published before, or else after the history
   */
  final Region publish(int gap, int size) {
    if (gap > 0) {
      System.arraycopy(decoded, end + gap, decoded, end, size);
    }
    end += size;
    return Region.of(decoded, end - size, size);
  }
}
