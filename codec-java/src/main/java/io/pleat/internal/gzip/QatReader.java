package io.pleat.internal.gzip;

import static io.pleat.internal.buffer.BlockException.DAMAGED;

import io.pleat.internal.stream.Source;
import io.pleat.internal.stream.Window;
import java.io.IOException;

/**
 * Reads gzip members inside Hadoop's blocks. The format has no end marker.
 *
 * <pre>
 * block = raw size, then chunks until that is reached        (sizes are big-endian, of 4 bytes)
 * chunk = size, then what one call of QATzip wrote: one member for each of its hardware buffers
 * </pre>
 */
final class QatReader extends GzipReader {
  private static final String EXPECTED = "a .qat block";

  private long blockStart;
  private long rawLeft;
  private long chunkEnd;

  QatReader(DeflateCodec codec, Source source) {
    super(codec, Window.ofStream(".qat", source, 0));
  }

  @Override
  int step() throws IOException {
    if (isBetweenChunks()) {
      return rawLeft == 0 ? startBlock() : startChunk();
    }
    int size = stepUpTo(chunkEnd);
    if (size == END) {
      throw in.cutShort("inside the block at byte " + blockStart);
    }
    rawLeft -= size;
    if (rawLeft < 0 || in.position() > chunkEnd) {
      throw in.error("block", blockStart, "holds more than its sizes allow" + DAMAGED);
    }
    return size;
  }

  @Override
  public boolean isBetweenFrames() {
    return isBetweenChunks() && rawLeft == 0 && in.size() == 0 && in.position() > 0;
  }

  private boolean isBetweenChunks() {
    return isBetweenMembers() && in.position() == chunkEnd;
  }

  private int startBlock() throws IOException {
    if (!in.fill(1)) {
      return END;
    }
    in.require(Integer.BYTES, "inside a block's header");
    if (in.view().getInt() != 0) {
      // With no magic of its own, a block is known by that of its first member.
      in.require(2 * Integer.BYTES + Short.BYTES, "inside a block's header");
      if (!GzipHeader.mayStartAt(in.view(), 2 * Integer.BYTES)) {
        throw in.foreign(EXPECTED);
      }
    }
    blockStart = in.position();
    rawLeft = takeSize();
    chunkEnd = in.position();
    return 0;
  }

  private long takeSize() {
    long size = Integer.toUnsignedLong(in.bigEndianAt(0));
    in.drop(Integer.BYTES);
    return size;
  }

  private int startChunk() throws IOException {
    in.require(Integer.BYTES, "inside the block at byte " + blockStart);
    long size = takeSize();
    chunkEnd = in.position() + size;
    return 0;
  }
}
