package io.pleat.hosttests.reference;

import static io.pleat.hosttests.reference.BrokenRule.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;

/** Records, arrays and maps: values that hold other values. */
final class Nested {
  private static final int RESERVED_16 = 30;

  /** One record or array in the making: its words, and what is written at its cursor. */
  private static final class Container {
    private final long fixedSize;
    private final Output variable = new Output();

    Container(long fixedSize) {
      this.fixedSize = fixedSize;
    }

    /** Writes at the cursor, with zeros up to the least size, and returns the value's word. */
    long place(Value value, int leastSize) {
      long cursor = fixedSize + variable.size();
      variable.bytes(Arrays.copyOf(value.padded, Math.max(value.padded.length, leastSize)));
      return cursor << 32 | value.size;
    }

    Value after(Output fixed) {
      fixed.bytes(new byte[(int) fixedSize - fixed.size()]);
      return Value.of(fixed.bytes(variable.toArray()).toArray());
    }
  }

  /** A record's field or an array's elements: gives a word for each row in turn. */
  private static final class Field {
    final Bitmap absent;
    private final ToLongFunction<Container> whenPresent;
    private final ToLongFunction<Container> whenAbsent;
    private int row;

    Field(
        Bitmap absent,
        ToLongFunction<Container> whenPresent,
        ToLongFunction<Container> whenAbsent) {
      this.absent = absent;
      this.whenPresent = whenPresent;
      this.whenAbsent = whenAbsent;
    }

    long nextWord(Container container) {
      return (absent.has(row++) ? whenAbsent : whenPresent).applyAsLong(container);
    }
  }

  private Nested() {}

  static Value[] records(Tree tree, int n, boolean withTails) {
    long words = tree.in.varint();
    require(words >= 1 && words <= 4096, "a record has 1 to 4096 words");
    long[][] nullWords = new long[(int) (words + 64) / 65][];
    List<Field> fields = new ArrayList<>();
    while (fields.size() < words - nullWords.length) {
      fields.add(field(tree, tree.absentRows(n)));
    }
    for (int i = 0; i < nullWords.length; i++) {
      nullWords[i] = tree.column(n).numbers;
    }
    for (int f = 0; f < fields.size(); f++) {
      for (int row : fields.get(f).absent.markedRows()) {
        nullWords[f / 64][row] ^= 1L << (f % 64);
      }
    }
    Value[] tails = withTails ? tree.values(n) : Value.each(n, row -> Value.EMPTY);
    return Value.each(
        n,
        row -> {
          Container record = new Container(8 * words);
          Output fixed = new Output();
          Arrays.stream(nullWords).forEach(column -> fixed.word(column[row]));
          fields.forEach(field -> fixed.word(field.nextWord(record)));
          record.place(tails[row], 0);
          return record.after(fixed);
        });
  }

  static Value[] arrays(Tree tree, int n) {
    int elementSize = tree.in.oneByte();
    require(List.of(0, 1, 2, 4, 8).contains(elementSize), "an element size is 0, 1, 2, 4 or 8");
    long[] counts = tree.lane(n);
    long total = Arrays.stream(counts).sum();
    Input nullWords =
        bytesOf(tree.column(Arrays.stream(counts).map(c -> (c + 63) / 64).sum()).numbers, 8);
    BiConsumer<Container, Output> nextElement = elements(tree, elementSize, total);
    return Value.each(
        n,
        row -> {
          long count = counts[row];
          Output fixed = new Output().word(count).bytes(nullWords.bytes((count + 63) / 64 * 8));
          Container array =
              new Container(fixed.size() + Value.pad(count * (elementSize == 0 ? 8 : elementSize)));
          for (long i = 0; i < count; i++) {
            nextElement.accept(array, fixed);
          }
          return array.after(fixed);
        });
  }

  static Value[] maps(Tree tree, int n) {
    Value[] keys = tree.values(n);
    Value[] values = tree.values(n);
    return Value.each(
        n,
        row -> {
          Output map = new Output().word(keys[row].size).bytes(keys[row].wholeWords());
          return Value.of(map.bytes(values[row].wholeWords()).toArray());
        });
  }

  private static Field field(Tree tree, Bitmap absent) {
    if (tree.in.peek() <= Column.LAST_TAG) {
      var numbers = Arrays.stream(tree.column(absent.unmarked()).numbers).iterator();
      return new Field(absent, record -> numbers.nextLong(), record -> 0);
    }
    if (!tree.optional(RESERVED_16)) {
      return valuesField(tree, absent);
    }
    List<Value> values = List.of(tree.values(absent.unmarked()));
    require(values.stream().allMatch(value -> value.size <= 16), "tag 30 has at most 16 bytes");
    Iterator<Value> rest = values.iterator();
    return new Field(
        absent, record -> record.place(rest.next(), 16), record -> record.place(Value.EMPTY, 16));
  }

  private static Field valuesField(Tree tree, Bitmap absent) {
    Iterator<Value> rest = List.of(tree.values(absent.unmarked())).iterator();
    return new Field(absent, container -> container.place(rest.next(), 0), container -> 0);
  }

  /** Reads all the elements, and returns what writes the next one after an array's fixed part. */
  private static BiConsumer<Container, Output> elements(Tree tree, int size, long total) {
    if (size == 0) {
      require(8 * total <= Value.MOST_BYTES, "the values of a node take at most 131,072 bytes");
      require(total <= 32_767, "an array node has at most 32,767 variable-length elements");
      Field elements = valuesField(tree, tree.absentRows((int) total));
      return (array, fixed) -> fixed.word(elements.nextWord(array));
    }
    Input bytes =
        size == 8
            ? bytesOf(tree.column(total).numbers, 8)
            : bytesOf(tree.lane((total * size + 3) / 4), 4);
    return (array, fixed) -> fixed.bytes(bytes.bytes(size));
  }

  private static Input bytesOf(long[] numbers, int size) {
    Output out = new Output();
    for (long number : numbers) {
      out.littleEndian(number, size);
    }
    return new Input(out.toArray());
  }
}
