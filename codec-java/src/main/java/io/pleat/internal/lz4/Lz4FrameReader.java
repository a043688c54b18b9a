package io.pleat.internal.lz4;

import static io.pleat.internal.lz4.Lz4Codec.MAX_EXPANSION;
import static io.pleat.internal.lz4.Lz4FrameFraming.END_MARK;
import static io.pleat.internal.lz4.Lz4FrameFraming.MAGIC;
import static io.pleat.internal.lz4.Lz4FrameFraming.SEED;
import static io.pleat.internal.lz4.Lz4FrameFraming.STORED_BIT;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.DamagedBlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.stream.DecodingReader;
import io.pleat.internal.stream.Source;
import io.pleat.internal.stream.Window;
import java.io.IOException;

/** Reads LZ4 frames, skippable frames and legacy frames that are laid end to end in any order. */
final class Lz4FrameReader extends DecodingReader {
  private static final int WORD = Integer.BYTES;
  private static final int MAX_HISTORY = 64 * 1024;

  private static final int USUAL_EXPANSION = 8;

  private static final int SKIPPABLE_MAGIC = 0x184D2A50;
  private static final int SKIPPABLE_MASK = 0xFFFFFFF0;
  private static final int SKIP_STEP = 64 * 1024;

  private static final int LEGACY_MAGIC = 0x184C2102;
  private static final int LEGACY_BLOCK_SIZE = 8 * 1024 * 1024;

  /** What comes next in the stream. */
  private enum Next {
    MAGIC,
    BLOCK,
    LEGACY_BLOCK,
    SKIPPED_BYTES
  }

  private final Lz4Codec codec;
  private final Lz4Batch batch = new Lz4Batch();

  private Next next = Next.MAGIC;
  private long toSkip;

  /** The room for each byte of a block. It starts low, so that a short frame takes no 4 MiB. */
  private int expansion = USUAL_EXPANSION;

  // Of the frame that is being read.
  private Lz4FrameDescriptor frame = Lz4FrameDescriptor.WRITTEN;
  private Lz4Codec.XxHash32 content;
  private long contentSize;

  Lz4FrameReader(Lz4Codec codec, Source source) {
    super(Window.ofBlocks("LZ4 frame", source));
    this.codec = codec;
    content = codec.newHash(SEED);
  }

  @Override
  protected boolean advance() throws IOException {
    if (isBetweenFrames() && !in.fill(1)) {
      return false;
    }
    try {
      switch (next) {
        case MAGIC:
          startFrame();
          break;
        case BLOCK:
          readBlocksOrEnd();
          break;
        case LEGACY_BLOCK:
          readLegacyBlock();
          break;
        case SKIPPED_BYTES:
          skipSome();
          break;
      }
      return true;
    } catch (BlockException e) {
      throw in.failed(0, e);
    }
  }

  /** How many of the bytes last published the next block may refer to. */
  private int history() {
    return next == Next.BLOCK && frame.isLinked() ? (int) Math.min(contentSize, MAX_HISTORY) : 0;
  }

  @Override
  public boolean isBetweenFrames() {
    return in.size() == 0
        && (next == Next.LEGACY_BLOCK || (next == Next.MAGIC && in.position() > 0));
  }

  private void startFrame() throws IOException, BlockException {
    in.require(WORD, "before a frame's header (even an empty stream has one)");
    int magic = in.littleEndianAt(0);
    if (magic == MAGIC) {
      frame = Lz4FrameDescriptor.read(codec, in);
      content = codec.newHash(SEED);
      contentSize = 0;
      next = Next.BLOCK;
    } else if (magic == LEGACY_MAGIC) {
      in.drop(WORD);
      next = Next.LEGACY_BLOCK;
    } else if ((magic & SKIPPABLE_MASK) == SKIPPABLE_MAGIC) {
      in.require(2 * WORD, "inside a skippable frame");
      toSkip = Integer.toUnsignedLong(in.littleEndianAt(WORD));
      in.drop(2 * WORD);
      next = Next.SKIPPED_BYTES;
    } else {
      throw in.foreign();
    }
  }

  private void skipSome() throws IOException {
    int count = (int) Math.min(toSkip, SKIP_STEP);
    in.require(count, "inside a skippable frame");
    in.drop(count);
    toSkip -= count;
    next = toSkip == 0 ? Next.MAGIC : Next.SKIPPED_BYTES;
  }

  private void readLegacyBlock() throws IOException {
    in.require(WORD, "inside a block's header");
    int size = in.littleEndianAt(0);
    if (size < 0 || size > Lz4Codec.maxCompressedSize(LEGACY_BLOCK_SIZE)) {
      // A legacy frame has no end mark. Every magic is larger than any of its blocks.
      next = Next.MAGIC;
      return;
    }
    if (!in.fill(WORD + size)) {
      throw in.cutInsideBlock();
    }
    try {
      Region room = out.room(history(), roomFor(size, LEGACY_BLOCK_SIZE));
      out.publish(0, codec.decompress(in.region(WORD, size), room));
      in.drop(WORD + size);
    } catch (BlockException e) {
      retryWithAllRoom(e);
    }
  }

  private void readBlocksOrEnd() throws IOException, BlockException {
    in.require(WORD, "before its end mark");
    if (in.littleEndianAt(0) == END_MARK) {
      in.require(trailerSize(), "inside a frame's checksum");
      endFrame();
      return;
    }
    if (size(0) > frame.maxBlockSize()) {
      throw in.damaged(
          "block", "claims " + size(0) + " bytes, and its limit is " + frame.maxBlockSize());
    }
    if (!in.fill(endOf(0))) {
      throw in.cutInsideBlock();
    }
    if (!passesChecksum(0)) {
      throw in.damaged("block", "fails its checksum");
    }
    if (frame.isLinked() && !isStored(0)) {
      decodeLinked();
    } else {
      decodeIndependent();
    }
    // Where the end has come too, the last bytes are checked before anyone gets them.
    if (in.fillIfAtHand(trailerSize()) && in.littleEndianAt(0) == END_MARK) {
      endFrame();
    }
  }

  private void decodeLinked() throws IOException, BlockException {
    int rawSize;
    try {
      rawSize = codec.decompressLinked(body(0), out.room(history(), roomOf(0)), history());
    } catch (BlockException e) {
      retryWithAllRoom(e);
      return;
    }
    accept(0, rawSize);
  }

  /** Decodes the next block too if it is at hand. If that one is bad, it is left to fail later. */
  private void decodeIndependent() throws IOException, BlockException {
    int second = endOf(0);
    boolean paired = !frame.isLinked() && isSoundBlockAtHand(second);
    int firstRoom = roomOf(0);
    int secondRoom = paired ? roomOf(second) : 0;
    batch.clear();
    batch.add(WORD, size(0), isStored(0), 0, firstRoom);
    if (paired) {
      batch.add(second + WORD, size(second), isStored(second), firstRoom, secondRoom);
    }
    try {
      codec.decompressEach(
          in.region(0, in.size()),
          batch,
          out.room(history(), firstRoom + secondRoom).skip(history()));
    } catch (DamagedBlockException e) {
      if (e.index() == 0) {
        retryWithAllRoom(e);
        return;
      }
      paired = false;
    }
    accept(0, batch.rawSize(0));
    if (paired) {
      accept(firstRoom - batch.rawSize(0), batch.rawSize(1));
    }
  }

  private boolean isSoundBlockAtHand(int at) throws BlockException {
    return in.fillIfAtHand(at + WORD)
        && size(at) > 0
        && size(at) <= frame.maxBlockSize()
        && in.fillIfAtHand(endOf(at))
        && passesChecksum(at);
  }

  /** Publishes the decoded bytes of the window's first block, and drops the block. */
  private void accept(int gap, int rawSize) throws IOException, BlockException {
    Region raw = out.publish(gap, rawSize);
    contentSize += rawSize;
    if (frame.contentSize() > 0 && contentSize > frame.contentSize()) {
      throw in.damaged("block", "goes beyond the frame's size of " + frame.contentSize());
    }
    if (frame.hasContentChecksum()) {
      content.update(raw);
    }
    in.drop(endOf(0));
  }

  private void endFrame() throws IOException, BlockException {
    if (frame.contentSize() != 0 && frame.contentSize() != contentSize) {
      String claimed = Long.toUnsignedString(frame.contentSize());
      throw in.damaged("end", "comes after " + contentSize + " bytes, not " + claimed);
    }
    if (frame.hasContentChecksum()
        && content.update(Region.of(new byte[0])) != in.littleEndianAt(WORD)) {
      throw in.damaged("end", "shows that the content fails its checksum");
    }
    in.drop(trailerSize());
    next = Next.MAGIC;
  }

  /** Lets the next step retry a failed block with more room, or throws if it had the most. */
  private void retryWithAllRoom(BlockException cause) throws IOException {
    if (expansion < MAX_EXPANSION) {
      expansion = MAX_EXPANSION;
    } else if (next == Next.BLOCK && contentSize == 0) {
      // The lz4 command does not mark the frames for which it has used a dictionary.
      throw in.error(
          "block",
          in.position(),
          "is malformed; it is damaged or needs a dictionary, and Pleat takes none");
    } else {
      throw in.failed(0, cause);
    }
  }

  private boolean passesChecksum(int at) throws BlockException {
    return !frame.hasBlockChecksums()
        || codec.hash(body(at), SEED) == in.littleEndianAt(endOf(at) - WORD);
  }

  private int trailerSize() {
    return frame.hasContentChecksum() ? 2 * WORD : WORD;
  }

  private int size(int at) {
    return in.littleEndianAt(at) & ~STORED_BIT;
  }

  private boolean isStored(int at) {
    return (in.littleEndianAt(at) & STORED_BIT) != 0;
  }

  private Region body(int at) {
    return in.region(at + WORD, size(at));
  }

  private int endOf(int at) {
    return at + WORD + size(at) + (frame.hasBlockChecksums() ? WORD : 0);
  }

  private int roomOf(int at) {
    return isStored(at) ? size(at) : roomFor(size(at), frame.maxBlockSize());
  }

  private int roomFor(int size, int maxBlockSize) {
    return (int) Math.min(maxBlockSize, (long) size * expansion);
  }
}
