package io.pleat.internal.lz4;

import io.pleat.internal.buffer.OnHeap;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.metrics.Counters;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.xxhash.StreamingXXHash32;
import net.jpountz.xxhash.XXHashFactory;

/** LZ4 in Java: lz4-java's encoder and hash, and Pleat's decoder. Direct buffers are copied. */
public final class JavaLz4Codec extends Lz4Codec {
  JavaLz4Codec() {
    super(Counters.JAVA_LZ4);
  }

  /** A holder, so that a JVM that only reads does not load the encoder. */
  private static final class Encoder {
    // The safe classes use neither sun.misc.Unsafe nor lz4-java's own native library.
    static final LZ4Compressor SAFE = LZ4Factory.safeInstance().fastCompressor();
  }

  @Override
  long encode(Region raw, Region out) {
    return encodeUncounted(raw, out);
  }

  /** For a format that holds LZ4 and keeps its own counters. Returns the size, or a status. */
  public static int encodeUncounted(Region raw, Region out) {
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

  @Override
  long decode(Region in, Region out, int history) {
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

  @Override
  long decodeEach(Region in, Lz4Batch blocks, Region out, boolean hash, int seed) {
    for (int i = 0; i < blocks.count(); i++) {
      Region data = blocks.dataIn(in, i);
      Region room = blocks.roomIn(out, i);
      int size = blocks.isStored(i) ? data.copyTo(room) : (int) decode(data, room, 0);
      blocks.settle(i, size, hash && size >= 0 ? hash(room.slice(0, size), seed) : 0);
      if (size < 0) {
        return i;
      }
    }
    return blocks.count();
  }

  @Override
  public int hash(Region bytes, int seed) {
    Region from = OnHeap.toRead(bytes);
    return Hashes.SAFE.hash32().hash(OnHeap.array(from), from.offset(), from.length(), seed);
  }

  @Override
  public XxHash32 newHash(int seed) {
    StreamingXXHash32 running = Hashes.SAFE.newStreamingHash32(seed);
    return bytes -> {
      Region from = OnHeap.toRead(bytes);
      running.update(OnHeap.array(from), from.offset(), from.length());
      return running.getValue();
    };
  }

  /** A holder, since XXHashFactory.safeInstance takes a lock. */
  private static final class Hashes {
    static final XXHashFactory SAFE = XXHashFactory.safeInstance();
  }
}
