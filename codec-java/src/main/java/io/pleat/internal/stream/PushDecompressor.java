package io.pleat.internal.stream;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decompresses pushed input: frames that are laid end to end, cut anywhere. Not thread-safe.
 *
 * <p>When input runs out the reader is unwound to its last checkpoint. It is not run again until
 * the read that stopped it can succeed, so a block that arrives in many parts is parsed once.
 */
public final class PushDecompressor {
  private static final byte[] NO_BLOCK = {};

  private final PushedInput input = new PushedInput();
  private final Source source = Source.pushed(input);
  private final FrameReader reader;

  /** How far the input must reach before the reader is worth running. */
  private long needed = 1;

  private byte[] buffer = NO_BLOCK;
  private byte[] block = NO_BLOCK;
  private int position;
  private int limit;

  private boolean ended;
  private @Nullable IOException failure;

  /** Expects the start of a frame. */
  public PushDecompressor(Framing framing) {
    reader = framing.newReader(source);
  }

  /** Adds a copy of the bytes to the input. */
  public void push(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    if (!ended && failure == null) {
      input.push(bytes, offset, length);
    }
  }

  /** Whether {@link #take} has nothing to give, not even an error, until more is pushed. */
  public boolean needsInput() {
    return !hasOutput() && failure == null;
  }

  /** Whether all output has been taken, and the input ends where a frame does. */
  public boolean finished() {
    return needsInput() && (ended || (reader.isBetweenFrames() && remaining() == 0));
  }

  /** The pushed bytes that the reader has not yet taken for good. */
  public int remaining() {
    return ended ? 0 : (int) (input.end() - source.position());
  }

  /**
   * Fills the range with what output there is, and returns how much.
   *
   * @throws IOException at damage, once the bytes before it are taken, and at every call after that
   */
  public int take(byte[] into, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, into.length);
    int filled = 0;
    while (filled < length && hasOutput()) {
      int count = Math.min(length - filled, limit - position);
      System.arraycopy(block, position, into, offset + filled, count);
      position += count;
      filled += count;
    }
    if (filled == 0 && failure != null) {
      throw new IOException(failure.getMessage(), failure);
    }
    return filled;
  }

  /** Recycles the reader's buffers. No call may follow. */
  public void release() {
    if (failure == null) {
      reader.release();
    }
  }

  private boolean hasOutput() {
    if (position == limit && !ended && failure == null && input.end() >= needed) {
      try {
        nextBlock();
      } catch (PushedInput.Starved e) {
        needed = source.needed();
        input.restartAt(source.rewind());
      } catch (IOException e) {
        failure = e;
      } catch (RuntimeException | Error e) {
        failure = new IOException("Pleat's decompressor cannot go on after " + e, e);
        throw e;
      }
    }
    return position < limit;
  }

  private void nextBlock() throws IOException {
    int size = reader.fetchBlock();
    if (size == FrameReader.END) {
      ended = true;
      return;
    }
    byte[] lent = reader.lendBlock();
    if (lent == null) {
      if (buffer.length < size) {
        buffer = new byte[size];
      }
      reader.decodeBlock(buffer, 0);
    }
    block = lent == null ? buffer : lent;
    position = 0;
    limit = size;
  }
}
