package io.pleat.internal.lz4;

import static io.pleat.internal.lz4.Lz4Codec.MAX_EXPANSION;
import static io.pleat.internal.lz4.Lz4FrameFraming.END_MARK;
import static io.pleat.internal.lz4.Lz4FrameFraming.MAGIC;
import static io.pleat.internal.lz4.Lz4FrameFraming.SEED;
import static io.pleat.internal.lz4.Lz4FrameFraming.STORED_BIT;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.DamagedBlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.stream.Source;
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
  private final Window window;
  private final Diagnosis diagnosis;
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
    super(source);
    this.codec = codec;
    content = codec.newHash(SEED);
    window = new Window(source);
    diagnosis = new Diagnosis("LZ4 frame", window);
  }

  @Override
  boolean advance() throws IOException {
    if (isBetweenFrames() && !window.fill(1)) {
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
      throw diagnosis.failed(0, e);
    }
  }

  @Override
  int history() {
    return next == Next.BLOCK && frame.isLinked() ? (int) Math.min(contentSize, MAX_HISTORY) : 0;
  }

  @Override
  public boolean isBetweenFrames() {
    return window.size() == 0
        && (next == Next.LEGACY_BLOCK || (next == Next.MAGIC && window.position() > 0));
  }

  @Override
  public void release() {
    super.release();
    window.release();
  }

  private void startFrame() throws IOException, BlockException {
    require(WORD, "before a frame's header (even an empty stream has one)");
    int magic = window.littleEndianAt(0);
    if (magic == MAGIC) {
      frame = Lz4FrameDescriptor.read(codec, window, diagnosis);
      content = codec.newHash(SEED);
      contentSize = 0;
      next = Next.BLOCK;
    } else if (magic == LEGACY_MAGIC) {
      window.drop(WORD);
      next = Next.LEGACY_BLOCK;
    } else if ((magic & SKIPPABLE_MASK) == SKIPPABLE_MAGIC) {
      require(2 * WORD, "inside a skippable frame");
      toSkip = Integer.toUnsignedLong(window.littleEndianAt(WORD));
      window.drop(2 * WORD);
      next = Next.SKIPPED_BYTES;
    } else {
      throw diagnosis.foreign();
    }
  }

  private void skipSome() throws IOException {
    int count = (int) Math.min(toSkip, SKIP_STEP);
    require(count, "inside a skippable frame");
    window.drop(count);
    toSkip -= count;
    next = toSkip == 0 ? Next.MAGIC : Next.SKIPPED_BYTES;
  }

  private void readLegacyBlock() throws IOException {
    require(WORD, "inside a block's header");
    int size = window.littleEndianAt(0);
    if (size < 0 || size > Lz4Codec.maxCompressedSize(LEGACY_BLOCK_SIZE)) {
      // A legacy frame has no end mark. Every magic is larger than any of its blocks.
      next = Next.MAGIC;
      return;
    }
    if (!window.fill(WORD + size)) {
      throw diagnosis.cutInsideBlock();
    }
    try {
      Region room = room(roomFor(size, LEGACY_BLOCK_SIZE));
      publish(0, codec.decompress(window.region(WORD, size), room));
      window.drop(WORD + size);
    } catch (BlockException e) {
      retryWithAllRoom(e);
    }
  }

  private void readBlocksOrEnd() throws IOException, BlockException {
    require(WORD, "before its end mark");
    if (window.littleEndianAt(0) == END_MARK) {
      require(trailerSize(), "inside a frame's checksum");
      endFrame();
      return;
    }
    if (size(0) > frame.maxBlockSize()) {
      throw diagnosis.damaged(
          "block", "claims " + size(0) + " bytes, and its limit is " + frame.maxBlockSize());
    }
    if (!window.fill(endOf(0))) {
      throw diagnosis.cutInsideBlock();
    }
    if (!passesChecksum(0)) {
      throw diagnosis.damaged("block", "fails its checksum");
    }
    if (frame.isLinked() && !isStored(0)) {
      decodeLinked();
    } else {
      decodeIndependent();
    }
    // Where the end has come too, the last bytes are checked before anyone gets them.
    if (window.fillIfAtHand(trailerSize()) && window.littleEndianAt(0) == END_MARK) {
      endFrame();
    }
  }

  private void decodeLinked() throws IOException, BlockException {
    int rawSize;
    try {
      rawSize = codec.decompressLinked(body(0), room(roomOf(0)), history());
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
          window.region(0, window.size()), batch, room(firstRoom + secondRoom).skip(history()));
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
    return window.fillIfAtHand(at + WORD)
        && size(at) > 0
        && size(at) <= frame.maxBlockSize()
        && window.fillIfAtHand(endOf(at))
        && passesChecksum(at);
  }

  /** Publishes what the window's first block came to, and drops the block. */
  private void accept(int gap, int rawSize) throws IOException, BlockException {
    Region raw = publish(gap, rawSize);
    contentSize += rawSize;
    if (frame.contentSize() > 0 && contentSize > frame.contentSize()) {
      throw diagnosis.damaged("block", "goes beyond the frame's size of " + frame.contentSize());
    }
    if (frame.hasContentChecksum()) {
      content.update(raw);
    }
    window.drop(endOf(0));
  }

  private void endFrame() throws IOException, BlockException {
    if (frame.contentSize() != 0 && frame.contentSize() != contentSize) {
      String claimed = Long.toUnsignedString(frame.contentSize());
      throw diagnosis.damaged("end", "comes after " + contentSize + " bytes, not " + claimed);
    }
    if (frame.hasContentChecksum()
        && content.update(Region.of(Scratch.NONE)) != window.littleEndianAt(WORD)) {
      throw diagnosis.damaged("end", "shows that the content fails its checksum");
    }
    window.drop(trailerSize());
    next = Next.MAGIC;
  }

  /** Leaves a block that has failed for the next step, unless more room cannot help it. */
  private void retryWithAllRoom(BlockException cause) throws IOException {
    if (expansion < MAX_EXPANSION) {
      expansion = MAX_EXPANSION;
    } else if (next == Next.BLOCK && contentSize == 0) {
      // The lz4 command does not mark the frames for which it has used a dictionary.
      throw diagnosis.about(
          "block", "is malformed; it is damaged or needs a dictionary, and Pleat takes none");
    } else {
      throw diagnosis.failed(0, cause);
    }
  }

  private void require(int size, String where) throws IOException {
    if (!window.fill(size)) {
      throw diagnosis.cutShort(where);
    }
  }

  private boolean passesChecksum(int at) throws BlockException {
    return !frame.hasBlockChecksums()
        || codec.hash(body(at), SEED) == window.littleEndianAt(endOf(at) - WORD);
  }

  private int trailerSize() {
    return frame.hasContentChecksum() ? 2 * WORD : WORD;
  }

  private int size(int at) {
    return window.littleEndianAt(at) & ~STORED_BIT;
  }

  private boolean isStored(int at) {
    return (window.littleEndianAt(at) & STORED_BIT) != 0;
  }

  private Region body(int at) {
    return window.region(at + WORD, size(at));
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
