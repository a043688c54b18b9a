package io.pleat.internal.stream;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;

/**
 * Compresses pushed input into one frame. Not thread-safe.
 *
 * <p>Input is taken a block at a time, as output is asked for, so a large input needs no more
 * memory than a small one.
 */
public final class PushCompressor {
  private final Deque<ByteBuffer> inputs = new ArrayDeque<>();
  private final ByteQueue output = new ByteQueue();
  private final FramedOutputStream frame;
  private final int blockSize;

  private boolean finishing;
  private boolean ended;
  private long bytesRead;
  private long bytesWritten;

  /** Starts a frame. */
  public PushCompressor(Framing framing) {
    frame = new FramedOutputStream(framing, output);
    blockSize = framing.maxBlockSize();
  }

  /**
   * Adds input, which the caller must leave alone until {@link #needsInput} or its next push.
   *
   * @throws IllegalStateException after {@link #finish}
   */
  public void push(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    if (finishing) {
      throw new IllegalStateException("Pleat's compressor takes no input after finish(); reset it");
    }
    if (!inputs.isEmpty()) {
      ByteBuffer unread = inputs.removeLast();
      inputs.add(ByteBuffer.allocate(unread.remaining()).put(unread).flip());
    }
    if (length > 0) {
      inputs.add(ByteBuffer.wrap(bytes, offset, length));
    }
  }

  /** Whether all input has been taken, and all output that it gave. */
  public boolean needsInput() {
    return inputs.isEmpty() && output.size() == 0;
  }

  /** Says that no more input will come. */
  public void finish() {
    finishing = true;
  }

  /** Whether the frame's last byte has been taken. */
  public boolean finished() {
    return ended && output.size() == 0;
  }

  /** Fills the range with what output there is, and returns how much. */
  public int take(byte[] into, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, into.length);
    while (output.size() == 0 && !inputs.isEmpty()) {
      ByteBuffer input = inputs.getFirst();
      int count = Math.min(blockSize, input.remaining());
      frame.write(input.array(), input.arrayOffset() + input.position(), count);
      bytesRead += count;
      if (!input.position(input.position() + count).hasRemaining()) {
        inputs.removeFirst();
      }
    }
    if (finishing && inputs.isEmpty()) {
      frame.finish();
      ended = true;
    }
    int count = output.peek(0, into, offset, length);
    output.drop(count);
    bytesWritten += count;
    return count;
  }

  /** The raw bytes taken so far. */
  public long bytesRead() {
    return bytesRead;
  }

  /** The compressed bytes handed out so far. */
  public long bytesWritten() {
    return bytesWritten;
  }
}
