package io.pleat.internal.lz4;

import static io.pleat.internal.buffer.BlockException.DAMAGED;
import static io.pleat.internal.lz4.Lz4BlockFraming.BODY_SIZE_AT;
import static io.pleat.internal.lz4.Lz4BlockFraming.CHECKSUM_AT;
import static io.pleat.internal.lz4.Lz4BlockFraming.CHECKSUM_MASK;
import static io.pleat.internal.lz4.Lz4BlockFraming.COMPRESSED;
import static io.pleat.internal.lz4.Lz4BlockFraming.HEADER_SIZE;
import static io.pleat.internal.lz4.Lz4BlockFraming.MAGIC;
import static io.pleat.internal.lz4.Lz4BlockFraming.RAW_SIZE_AT;
import static io.pleat.internal.lz4.Lz4BlockFraming.SEED;
import static io.pleat.internal.lz4.Lz4BlockFraming.SIZE_CLASS_MASK;
import static io.pleat.internal.lz4.Lz4BlockFraming.SMALLEST_SIZE_CLASS;
import static io.pleat.internal.lz4.Lz4BlockFraming.STORED;
import static io.pleat.internal.lz4.Lz4BlockFraming.TOKEN_AT;
import static io.pleat.internal.lz4.Lz4Codec.MAX_EXPANSION;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.DamagedBlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.stream.FrameReader;
import io.pleat.internal.stream.Source;
import io.pleat.internal.stream.Window;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads streams of {@link Lz4BlockFraming} that are laid end to end. The blocks that are at hand
 * are decoded and hashed in one native call, and the stream sees them as one. A batch goes on into
 * the next stream, because in a shuffle of many partitions most streams have only one block.
 */
final class Lz4BlockReader implements FrameReader {
  /** A batch may have this many raw bytes: four of Spark's blocks, and a pooled buffer's worth. */
  private static final int BATCH_SIZE = 128 * 1024;

  /** Two blocks may have this many, since a pair is where the decoder gains. */
  private static final int PAIR_SIZE = 2 * 1024 * 1024;

  private static final int MAX_BLOCKS = 16;

  private final Lz4Codec codec;
  private final Window window;
  private final Lz4Batch batch = new Lz4Batch();

  /** Where in the window each block of the batch has its header. */
  private final int[] starts = new int[MAX_BLOCKS];

  /** Whether the last header ended a stream. */
  private boolean whole;

  // What the batch takes in the window, and what it decodes to.
  private int batchSize;
  private int batchRawSize;

  Lz4BlockReader(Lz4Codec codec, Source source) {
    this.codec = codec;
    window = Window.ofBlocks("LZ4Block", source);
  }

  @Override
  public int fetchBlock() throws IOException {
    while (true) {
      if (whole && !window.fill(1)) {
        return END;
      }
      requireHeader();
      if (rawSize(0) > 0) {
        break;
      }
      window.drop(HEADER_SIZE);
      whole = true;
    }
    if (!window.fill(endOf(0))) {
      throw window.cutInsideBlock();
    }
    whole = false;
    batch.clear();
    batchRawSize = 0;
    int at = 0;
    do {
      starts[batch.count()] = at;
      batch.add(at + HEADER_SIZE, bodySize(at), method(at) == STORED, batchRawSize, rawSize(at));
      batchRawSize += rawSize(at);
      batchSize = endOf(at);
      at = hasEndMark(batchSize) ? batchSize + HEADER_SIZE : batchSize;
    } while (joinsBatch(at));
    return batchRawSize;
  }

  @Override
  public void decodeBlock(byte[] raw, int offset) throws IOException {
    try {
      codec.decompressAndHashEach(
          window.region(0, batchSize), batch, Region.of(raw, offset, batchRawSize), SEED);
      verify();
    } catch (DamagedBlockException e) {
      throw window.failed(starts[e.index()], e);
    } catch (BlockException e) {
      throw window.failed(0, e);
    }
    window.drop(batchSize);
  }

  @Override
  public boolean isBetweenFrames() {
    return whole && window.size() == 0;
  }

  @Override
  public void release() {
    window.release();
  }

  private void verify() throws DamagedBlockException {
    for (int i = 0; i < batch.count(); i++) {
      int at = starts[i];
      if (batch.rawSize(i) != rawSize(at)) {
        throw new DamagedBlockException(i, "is shorter than its header says" + DAMAGED);
      }
      if ((batch.hash(i) & CHECKSUM_MASK) != checksum(at)) {
        throw new DamagedBlockException(i, "fails its checksum" + DAMAGED);
      }
    }
  }

  private void requireHeader() throws IOException {
    boolean complete = window.fill(HEADER_SIZE);
    if (!window.agreesWith(MAGIC, 0)) {
      throw window.foreign();
    }
    if (!complete) {
      throw window.cutShort("before its end mark (even an empty stream has one)");
    }
    String fault = faultOfHeader(0);
    if (fault != null) {
      throw window.damaged("block", fault);
    }
  }

  /** A block that has not come or has a bad header waits, so that those before it are delivered. */
  private boolean joinsBatch(int at) {
    int limit = batch.count() == 1 ? PAIR_SIZE : BATCH_SIZE;
    return batch.count() < MAX_BLOCKS
        && batchRawSize < limit
        && isSoundHeaderAtHand(at)
        && rawSize(at) > 0
        && batchRawSize + rawSize(at) <= limit
        && window.fillIfAtHand(endOf(at));
  }

  private boolean hasEndMark(int at) {
    return window.size() >= at + HEADER_SIZE && rawSize(at) == 0 && isSoundHeaderAtHand(at);
  }

  private boolean isSoundHeaderAtHand(int at) {
    return window.fillIfAtHand(at + HEADER_SIZE)
        && window.agreesWith(MAGIC, at)
        && faultOfHeader(at) == null;
  }

  private @Nullable String faultOfHeader(int at) {
    int rawSize = rawSize(at);
    int bodySize = bodySize(at);
    int limit = SMALLEST_SIZE_CLASS << (window.byteAt(at + TOKEN_AT) & SIZE_CLASS_MASK);
    if (method(at) != STORED && method(at) != COMPRESSED) {
      return "has the unknown method 0x" + Integer.toHexString(method(at));
    }
    if (rawSize < 0 || rawSize > limit) {
      return "claims " + Integer.toUnsignedString(rawSize) + " bytes, and its limit is " + limit;
    }
    boolean possible =
        (method(at) == STORED || rawSize == 0)
            ? bodySize == rawSize
            : bodySize > rawSize / MAX_EXPANSION && bodySize <= Lz4Codec.maxCompressedSize(rawSize);
    if (!possible) {
      return "claims an impossible body of "
          + Integer.toUnsignedString(bodySize)
          + " bytes for "
          + rawSize;
    }
    return rawSize == 0 && checksum(at) != 0 ? "is empty but has a checksum" : null;
  }

  private int endOf(int at) {
    return at + HEADER_SIZE + bodySize(at);
  }

  private int method(int at) {
    return window.byteAt(at + TOKEN_AT) & ~SIZE_CLASS_MASK;
  }

  private int bodySize(int at) {
    return window.littleEndianAt(at + BODY_SIZE_AT);
  }

  private int rawSize(int at) {
    return window.littleEndianAt(at + RAW_SIZE_AT);
  }

  private int checksum(int at) {
    return window.littleEndianAt(at + CHECKSUM_AT);
  }
}
