package io.pleat.internal.pleat.rows;

import static io.pleat.internal.pleat.rows.Damage.require;
import static io.pleat.internal.pleat.rows.Methods.DEFLATE;
import static io.pleat.internal.pleat.rows.Methods.LZ4;
import static io.pleat.internal.pleat.rows.Methods.STORED;
import static io.pleat.internal.pleat.rows.Methods.ZSTD;

import java.util.ArrayList;
import java.util.List;

/** One block while it is decoded: what its nodes share, and the limits on them all. */
final class Block {
  static final int MAX_RAW_SIZE = 131_072;
  static final int MAX_COUNT = 32_767;

  private static final int MAX_DEPTH = 64;
  private static final int MAX_WORK = 524_288;
  private static final int WORK_OF_NODE = 16;

  final Input in;
  final Scratch scratch;
  final Input pool;
  final List<Bitmap> bitmaps = new ArrayList<>();
  final List<Key> keys = new ArrayList<>();

  // By these, tests see that they reach the whole format. The first two have a bit for each.
  long tagsMet;
  int bitmapFormsMet;
  int layout;

  private final SectionDecoder sections;
  private final int rawSize;
  private final int leadSize;
  private final int trailSize;
  private int depth;
  private int work;

  /** Reads up to the end of the pool. */
  Block(byte[] data, int offset, int size, int rawSize, SectionDecoder sections, Scratch scratch) {
    this.rawSize = rawSize;
    this.sections = sections;
    this.scratch = scratch;
    // The copy has room after it for the loads of whole words.
    in = new Input(scratch.bytes(size), 0, size);
    System.arraycopy(data, offset, in.bytes, 0, size);
    leadSize = in.varintUpTo(rawSize);
    trailSize = in.varintUpTo(rawSize);
    pool = readSection();
  }

  /** Reads the rest, and writes the raw bytes. */
  void decode(byte[] out, int start) {
    int lead = pool.take(leadSize);
    int trail = pool.take(trailSize);
    layout = in.unsignedByte();
    Rows rows = new Rows(this, layout);
    require(in.remaining() == 0 && pool.remaining() == 0);
    require(leadSize + rows.size() + trailSize == rawSize);

    System.arraycopy(pool.bytes, lead, out, start, leadSize);
    rows.write(out, start + leadSize, scratch);
    System.arraycopy(pool.bytes, trail, out, start + rawSize - trailSize, trailSize);
  }

  /** Starts a node of {@code count} numbers or values, and returns its tag. */
  int enterNode(int count) {
    require(count <= MAX_COUNT);
    work += count + WORK_OF_NODE;
    depth++;
    require(work <= MAX_WORK && depth <= MAX_DEPTH);
    int tag = in.unsignedByte();
    tagsMet |= 1L << tag;
    return tag;
  }

  /** Moves past the next byte if it is this mark. */
  boolean acceptMark(int mark) {
    boolean found = in.peek() == mark;
    if (found) {
      tagsMet |= 1L << in.unsignedByte();
    }
    return found;
  }

  void leaveNode() {
    depth--;
  }

  Input readSection() {
    int size = in.varintUpTo(rawSize);
    int method = size == 0 ? STORED : in.unsignedByte();
    if (method == STORED) {
      return new Input(in.bytes, in.take(size), size);
    }
    require(method == LZ4 || method == ZSTD || method == DEFLATE);
    int storedSize = in.varintUpTo(MAX_RAW_SIZE);
    int start = in.take(storedSize);
    byte[] bytes = scratch.bytes(size);
    require(sections.decode(method, in.bytes, start, storedSize, bytes, 0, size));
    return new Input(bytes, 0, size);
  }
}
