package io.pleat.internal.lz4;

import static io.pleat.internal.buffer.BlockException.DAMAGED;
import static io.pleat.internal.lz4.HadoopLz4Framing.DEFAULT_BUFFER_SIZE;
import static io.pleat.internal.lz4.HadoopLz4Framing.MAX_CHUNK_SIZE;
import static io.pleat.internal.lz4.Lz4Codec.MAX_EXPANSION;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.stream.DecodingReader;
import io.pleat.internal.stream.Signatures;
import io.pleat.internal.stream.Source;
import io.pleat.internal.stream.Window;
import java.io.IOException;

/**
 * Reads streams of {@link HadoopLz4Framing} that are laid end to end.
 *
 * <p>Only decoding a chunk shows whether it ends its block, and so what the bytes after it mean. To
 * decode two at once, the reader guesses that a chunk is as full as the writer's buffer allows, and
 * checks the guess afterwards. A chunk that is decoded alone corrects the guess.
 */
final class HadoopLz4Reader extends DecodingReader {
  /** The most raw bytes in a chunk that is paired with another. */
  private static final int MAX_PAIRED_SIZE = 4 * 1024 * 1024;

  private final Lz4Codec codec;
  private final Lz4Batch pair = new Lz4Batch();

  /** The raw bytes that the current block has yet to give; 0 between blocks. */
  private int owed;

  /** How many raw bytes the writer seems to put into a chunk when it has enough. */
  private int fullSize;

  HadoopLz4Reader(Lz4Codec codec, int likelyFullSize, Source source) {
    super(Window.ofBlocks("Hadoop LZ4", source));
    this.codec = codec;
    fullSize = likelyFullSize;
  }

  @Override
  protected boolean advance() throws IOException {
    if (owed == 0) {
      if (!in.fill(1)) {
        return false;
      }
      if (in.fill(Integer.BYTES) && in.bigEndianAt(0) == 0) {
        in.drop(Integer.BYTES);
        return true;
      }
    }
    if (!in.fill(headerSize(owed))) {
      throw unlessForeign(in.cutShort("inside a block's header"));
    }
    Chunk chunk = new Chunk(in, 0, owed);
    if (!chunk.isPossible()) {
      throw unlessForeign(in.error("block", in.position(), chunk.claim() + likelyCauses()));
    }
    if (!in.fill(chunk.end())) {
      throw unlessForeign(in.cutInsideBlock());
    }
    if (!decodeWithNext(chunk)) {
      decodeAlone(chunk);
    }
    return true;
  }

  @Override
  public boolean isBetweenFrames() {
    return owed == 0 && in.size() == 0 && in.position() > 0;
  }

  /** Returns false, with nothing changed, if no next chunk is at hand or anything is amiss. */
  private boolean decodeWithNext(Chunk first) {
    int firstRoom = Math.min(fullSize, first.maxRawSize());
    int owedAfter = first.owed - firstRoom;
    if (fullSize > MAX_PAIRED_SIZE || !in.fillIfAtHand(first.end() + headerSize(owedAfter))) {
      return false;
    }
    Chunk second = new Chunk(in, first.end(), owedAfter);
    if (!second.isPossible()
        || second.size > Lz4Codec.maxCompressedSize(fullSize)
        || !in.fillIfAtHand(second.end())) {
      return false;
    }
    int secondRoom = Math.min(fullSize, second.maxRawSize());
    pair.clear();
    pair.add(first.start, first.size, /* stored= */ false, 0, firstRoom);
    pair.add(second.start, second.size, /* stored= */ false, firstRoom, secondRoom);
    try {
      codec.decompressEach(in.region(0, second.end()), pair, out.room(0, firstRoom + secondRoom));
    } catch (BlockException wrongGuessOrDamage) {
      return false;
    }
    if (pair.rawSize(0) != firstRoom) {
      return false;
    }
    out.publish(0, firstRoom);
    accept(second, pair.rawSize(1));
    return true;
  }

  // A block may claim 2 GiB, so room is found by trying: it grows only while the chunk fails in it.
  private void decodeAlone(Chunk chunk) throws IOException {
    int most = chunk.maxRawSize();
    int room = Math.min(most, Math.max(fullSize, DEFAULT_BUFFER_SIZE));
    while (true) {
      try {
        accept(chunk, codec.decompress(in.region(chunk.start, chunk.size), out.room(0, room)));
        return;
      } catch (BlockException e) {
        if (room == most) {
          throw unlessForeign(undecodable(chunk));
        }
        room = Math.min(most, 4 * room);
      }
    }
  }

  private void accept(Chunk chunk, int rawSize) {
    out.publish(0, rawSize);
    in.drop(chunk.end());
    owed = chunk.owed - rawSize;
    if (owed > 0 || rawSize > fullSize) {
      fullSize = rawSize;
    }
  }

  private IOException undecodable(Chunk chunk) {
    String predicate =
        chunk.maxRawSize() == MAX_CHUNK_SIZE
            ? "is malformed, or has a chunk of more than the limit of " + MAX_CHUNK_SIZE + " bytes"
            : "is malformed" + likelyCauses();
    return in.error("block", in.position(), predicate);
  }

  private String likelyCauses() {
    return in.position() > 0
        ? DAMAGED
        : "; it is damaged or of another format, such as Hadoop's snappy or a bare LZ4 block";
  }

  /** This format has no magic, so it looks for that of another format only after it has failed. */
  private IOException unlessForeign(IOException error) throws IOException {
    boolean named = owed == 0 && Signatures.nameOf(in.head()).isPresent();
    return named ? in.foreign() : error;
  }

  /** The first chunk of a block has the block's raw size before its own size. */
  private static int headerSize(int owed) {
    return owed == 0 ? 2 * Integer.BYTES : Integer.BYTES;
  }

  /** What a chunk's header says. */
  private static final class Chunk {
    /** The raw bytes that this chunk and the rest of its block must give. */
    final int owed;

    final int start;
    final int size;

    Chunk(Window in, int at, int owedBefore) {
      owed = owedBefore == 0 ? in.bigEndianAt(at) : owedBefore;
      start = at + headerSize(owedBefore);
      size = in.bigEndianAt(start - Integer.BYTES);
    }

    boolean isPossible() {
      return owed > 0
          && size > 0
          && size <= Lz4Codec.maxCompressedSize(Math.min(owed, MAX_CHUNK_SIZE));
    }

    String claim() {
      return "claims a chunk of "
          + Integer.toUnsignedString(size)
          + " bytes for "
          + Integer.toUnsignedString(owed)
          + " raw ones, and the limit of a chunk is "
          + MAX_CHUNK_SIZE;
    }

    int maxRawSize() {
      return (int) Math.min(Math.min(owed, MAX_CHUNK_SIZE), (long) size * MAX_EXPANSION);
    }

    int end() {
      return start + size;
    }
  }
}
