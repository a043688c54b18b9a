package io.pleat.hosttests.reference;

import static io.pleat.hosttests.reference.BrokenRule.require;

import com.dynatrace.hash4j.hashing.Hashing;
import io.pleat.hosttests.Frames;
import java.io.ByteArrayOutputStream;

/**
 * A plain and strict decoder that follows docs/format.md and shares nothing with Pleat. Change it
 * only to follow that page, so that it goes on showing that the page is enough.
 */
public final class ReferenceDecoder {
  private final Census census = new Census();

  /** What it has met so far. */
  public Census census() {
    return census;
  }

  /** Decodes a whole stream. */
  public byte[] decode(Frames frames) {
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    for (Frames.Block block : frames.blocks()) {
      byte[] raw =
          block.method == Frames.Method.ROWS
              ? decodeRowBlock(block.data(), block.rawSize)
              : GeneralMethods.decode(block.method.code, block.data(), block.rawSize);
      require(block.checksum == checksum(raw, block.number), "the checksum is of the raw bytes");
      stream.writeBytes(raw);
    }
    return stream.toByteArray();
  }

  /** Decodes the data of a block of method 3. */
  public byte[] decodeRowBlock(byte[] data, int rawSize) {
    Input in = new Input(data);
    long leadSize = in.varint();
    long trailSize = in.varint();
    Tree tree = new Tree(in, rawSize, census);
    Output raw = new Output().bytes(tree.pool.bytes(leadSize));
    byte[] trail = tree.pool.bytes(trailSize);
    int layout = census.count("layout", in.oneByte());
    writeRows(tree, layout, in.varint(), raw);
    raw.bytes(trail);
    require(in.usedUp() && tree.pool.usedUp(), "the data and the pool are used up");
    require(raw.size() == rawSize, "a block decodes to its raw size");
    return raw.toArray();
  }

  /** The checksum of a block with this number in its frame. */
  public static int checksum(byte[] raw, int number) {
    return (int) Hashing.xxh3_64().hashBytesToLong(raw) + number;
  }

  private static void writeRows(Tree tree, int layout, long count, Output raw) {
    long[] prefixes = layout == 0 ? new long[0] : tree.column(count).numbers;
    Value[] keys = layout == 2 ? tree.values(count) : new Value[0];
    Value[] rows = tree.values(count);
    for (int i = 0; i < rows.length; i++) {
      if (layout == 0) {
        raw.bigEndian(rows[i].size, 4);
      } else if (layout == 1) {
        raw.bigEndian(rows[i].size, 4).bigEndian(prefixes[i], 8);
      } else {
        raw.bigEndian(4L + keys[i].size + rows[i].size, 4).bigEndian(prefixes[i], 8);
        raw.littleEndian(keys[i].size, 4).bytes(keys[i].wholeWords());
      }
      raw.bytes(rows[i].wholeWords());
    }
  }
}
