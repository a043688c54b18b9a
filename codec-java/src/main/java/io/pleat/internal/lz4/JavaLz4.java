package io.pleat.internal.lz4;

import io.pleat.internal.buffer.OnHeap;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;

/** Bare LZ4 blocks: lz4-java's encoder and Pleat's decoder. Direct buffers go through copies. */
public final class JavaLz4 {
  private JavaLz4() {}

  /** Apart, so that a JVM that only reads does not start lz4-java. */
  private static final class Encoder {
    // The safe classes use neither sun.misc.Unsafe nor lz4-java's own native library.
    static final LZ4Compressor SAFE = LZ4Factory.safeInstance().fastCompressor();
  }

  /** Compresses one block. Returns its size, or a status. */
  public static int compress(Region raw, Region out) {
    Region from = OnHeap.toRead(raw);
    Region to = OnHeap.toWrite(out, 0);
    int size;
    try {
      size =
          Encoder.SAFE.compress(
              OnHeap.array(from),
              from.offset(),
              from.length(),
              OnHeap.array(to),
              to.offset(),
              to.length());
    } catch (LZ4Exception e) {
      return Status.NO_ROOM;
    }
    OnHeap.writeBack(to, out, 0, size);
    return size;
  }

  /** Decodes one block after the first {@code history} bytes. Returns its size, or a status. */
  public static int decompress(Region in, Region out, int history) {
    if (history < 0 || history > out.length()) {
      return Status.BAD_ARGUMENTS;
    }
    Region from = OnHeap.toRead(in);
    Region to = OnHeap.toWrite(out, history);
    int size =
        Lz4Decoder.decode(
            OnHeap.array(from),
            from.offset(),
            from.offset() + from.length(),
            OnHeap.array(to),
            to.offset(),
            to.offset() + history,
            to.offset() + to.length());
    OnHeap.writeBack(to, out, history, Math.max(size, 0));
    return size;
  }

  /** Copies a block that is stored as it is. Returns its size, or a status. */
  public static int copy(Region in, Region out) {
    if (in.length() > out.length()) {
      return Status.NO_ROOM;
    }
    out.asBuffer().put(in.asBuffer());
    return in.length();
  }
}
