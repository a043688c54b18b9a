package io.pleat.hosttests.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.StructType;

/** An endless table of a random schema, whose rows Spark's own generated writer lays out. */
final class Table {
  private static final int NESTING = 3;

  private final List<Values> columns = new ArrayList<>();
  private final List<LongUnaryOperator> distributions = new ArrayList<>();
  private final long[] numbers;
  private final StructType schema;
  private final UnsafeProjection writer;
  private long rowNumber;

  Table(Random random, int fields) {
    numbers = new long[fields];
    StructType type = new StructType();
    for (int i = 0; i < fields; i++) {
      boolean huge = i == 0 && random.nextInt(25) == 0;
      Values column = huge ? Values.longText() : Values.any(random, fields > 20 ? 1 : NESTING);
      columns.add(column);
      boolean dependent = i > 0 && random.nextInt(4) == 0;
      distributions.add(
          dependent
              ? following(random.nextInt(i), random)
              : Distribution.any(random).start(random));
      type = type.add("c" + i, column.type);
    }
    schema = type;
    writer = UnsafeProjection.create(schema);
  }

  /** A table of one column, whose values seldom repeat. */
  Table(Random random, Values column) {
    numbers = new long[1];
    columns.add(column);
    distributions.add(Distribution.UNIFORM.start(random));
    schema = new StructType().add("c0", column.type);
    writer = UnsafeProjection.create(schema);
  }

  /** Mostly a few fields; sometimes none, or about as many as one or two null words hold. */
  static int anyWidth(Random random) {
    switch (random.nextInt(12)) {
      case 0:
        return 62 + random.nextInt(6);
      case 1:
        return random.nextBoolean() ? 127 + random.nextInt(4) : 0;
      default:
        return 1 + random.nextInt(12);
    }
  }

  int width() {
    return columns.size();
  }

  /** The next row, in a buffer that the next call overwrites. */
  UnsafeRow next() {
    Object[] values = new Object[width()];
    for (int i = 0; i < values.length; i++) {
      numbers[i] = distributions.get(i).applyAsLong(rowNumber);
      values[i] = columns.get(i).of(numbers[i]);
    }
    rowNumber++;
    return writer.apply(new GenericInternalRow(values));
  }

  /** A column that copies an earlier one, stays near it, or is looked up from it. */
  private LongUnaryOperator following(int earlier, Random random) {
    switch (random.nextInt(3)) {
      case 0:
        return row -> numbers[earlier];
      case 1:
        return row -> numbers[earlier] + random.nextInt(30);
      default:
        return row -> Values.scramble(numbers[earlier]) % 1000;
    }
  }

  @Override
  public String toString() {
    return schema.catalogString();
  }
}
