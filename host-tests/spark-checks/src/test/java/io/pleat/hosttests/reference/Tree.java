package io.pleat.hosttests.reference;

import static io.pleat.hosttests.reference.BrokenRule.require;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;

/** What the nodes of one row block share: its data, its pool, its bitmaps, keys and limits. */
final class Tree {
  private static final int ABSENT = 29;

  final Input in;
  final Input pool;

  private final int rawSize;
  private final Census census;
  private final List<Bitmap> bitmaps = new ArrayList<>();
  private final List<Key> keys = new ArrayList<>();
  private int depth;
  private long work;

  /** Starts at the pool's section. */
  Tree(Input in, int rawSize, Census census) {
    this.in = in;
    this.rawSize = rawSize;
    this.census = census;
    pool = section();
  }

  Column column(long n) {
    return node(n, tag -> Column.read(this, tag, (int) n));
  }

  long[] lane(long n) {
    Column column = column(n);
    require(!column.wide, "a lane is narrow");
    return column.numbers;
  }

  Value[] values(long n) {
    return node(n, tag -> ValueNodes.read(this, tag, (int) n));
  }

  /** Reads this tag if it is the next. */
  boolean optional(int tag) {
    boolean present = in.peek() == tag;
    if (present) {
      census.count("tag", in.oneByte());
    }
    return present;
  }

  Bitmap absentRows(int n) {
    return optional(ABSENT) ? bitmap(n) : new Bitmap(n, new BitSet());
  }

  Input section() {
    long size = in.varint();
    require(size <= rawSize, "a section holds at most the block's raw size");
    if (size == 0) {
      return new Input(new byte[0]);
    }
    int method = in.oneByte();
    byte[] data = in.bytes(method == 0 ? size : in.varint());
    return new Input(GeneralMethods.decode(method, data, (int) size));
  }

  Bitmap bitmap(int n) {
    int form = census.count("bitmap form", in.oneByte());
    if (form >= 3) {
      Bitmap earlier = earlier(bitmaps, form - 3);
      require(earlier.n == n, "an earlier bitmap has the same n");
      return earlier;
    }
    BitSet marks = form == 0 ? BitSet.valueOf(in.bytes((n + 7) / 8)) : listedRows(n);
    if (form == 2) {
      marks.flip(0, n);
    }
    Bitmap bitmap = new Bitmap(n, marks);
    bitmaps.add(bitmap);
    return bitmap;
  }

  Key key(int n) {
    long entries = in.varint();
    require(entries >= 1 && entries <= n, "a key has 1 to n entries");
    Key key = new Key((int) entries, lane(n));
    keys.add(key);
    return key;
  }

  Key keyReference(int n) {
    int age = in.oneByte();
    require(age <= 15, "a key reference is at most 15");
    Key key = earlier(keys, age);
    require(key.rows() == n, "an earlier key has the same n");
    return key;
  }

  private <T> T node(long n, IntFunction<T> ofTag) {
    work += n + 16;
    depth++;
    require(n <= 32_767, "a node has at most 32,767 rows");
    require(depth <= 64, "at most 64 nodes lie inside one another");
    require(work <= 524_288, "the sum of n + 16 is at most 524,288");
    T node = ofTag.apply(census.count("tag", in.oneByte()));
    depth--;
    return node;
  }

  private BitSet listedRows(int n) {
    BitSet listed = new BitSet();
    long row = -1;
    for (long left = in.varint(); left > 0; left--) {
      row += 1 + in.varint();
      require(row < n, "a listed row is below n");
      listed.set((int) row);
    }
    return listed;
  }

  private static <T> T earlier(List<T> list, int age) {
    require(age < list.size(), "a reference names something earlier");
    return list.get(list.size() - 1 - age);
  }
}
