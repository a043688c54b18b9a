package io.pleat.internal.orc;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.ScratchArrays;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Compresses whole chunks, moving the buffers as ORC's codecs do. Stateless and thread-safe. */
abstract class ChunkCodec {
  private final String kind;

  ChunkCodec(String kind) {
    this.kind = kind;
  }

  /** The name of its {@code CompressionKind}. */
  final String kind() {
    return kind;
  }

  /** Returns the size, or a negative number if the output does not fit. */
  abstract int encode(Region raw, Region out, boolean quickly) throws BlockException;

  /** Returns the size. */
  abstract int decode(Region chunk, Region out) throws BlockException;

  /**
   * Appends the compressed chunk to {@code out} and, once that is full, to {@code overflow}.
   *
   * @return false, with no buffer moved, if it is no smaller than {@code in} or does not fit. ORC
   *     then stores the chunk raw.
   */
  final boolean compress(
      ByteBuffer in, ByteBuffer out, @Nullable ByteBuffer overflow, boolean quickly)
      throws IOException {
    Region raw = Region.toRead(in);
    if (overflow == null || out.remaining() >= raw.length()) {
      int size = shrink(raw, Region.toWrite(out), quickly);
      out.position(out.position() + Math.max(size, 0));
      return size >= 0;
    }
    byte[] scratch = ScratchArrays.lease(raw.length());
    try {
      int size = shrink(raw, Region.of(scratch), quickly);
      int head = Math.min(size, out.remaining());
      if (size < 0 || size - head > overflow.remaining()) {
        return false;
      }
      out.put(scratch, 0, head);
      overflow.put(scratch, head, size - head);
      return true;
    } finally {
      ScratchArrays.release(scratch);
    }
  }

  /** Uses up {@code in}, and leaves {@code out} flipped for reading. */
  final void decompress(ByteBuffer in, ByteBuffer out) throws IOException {
    try {
      out.position(out.position() + decode(Region.toRead(in), Region.toWrite(out)));
    } catch (BlockException e) {
      throw failure(in.remaining(), e);
    }
    out.flip();
    in.position(in.limit());
  }

  private int shrink(Region raw, Region out, boolean quickly) throws IOException {
    try {
      int size = encode(raw, out, quickly);
      return size < raw.length() ? size : -1;
    } catch (BlockException e) {
      throw failure(raw.length(), e);
    }
  }

  private IOException failure(int size, BlockException cause) {
    return new IOException(
        "ORC " + kind + " chunk of " + size + " bytes " + cause.getMessage(), cause);
  }
}
