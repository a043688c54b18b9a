package io.pleat.tabletests;

import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.lit;

import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.StructField;

/** Filters a table on each of its columns, by values that it holds. */
final class ColumnFilters {
  private static final List<BiFunction<Column, Object, Column>> OPERATORS =
      List.of(
          Column::equalTo,
          Column::lt,
          Column::geq,
          (column, value) -> column.isNull(),
          Column::gt,
          Column::leq,
          Column::notEqual,
          (column, value) -> column.isNotNull());

  private static final int FILTERS_PER_COLUMN = 3;

  private ColumnFilters() {}

  /** A checksum of each row, and then of each row that passes each filter. */
  static Dataset<Row> of(Dataset<Row> table, Dataset<Row> sameRows, int mostFilters) {
    List<Row> rows = sameRows.collectAsList();
    Random random = new Random(rows.size());
    Dataset<Row> all = checksums(table, lit(true));
    StructField[] fields = table.schema().fields();
    for (int turn = 0; turn < Math.min(mostFilters, FILTERS_PER_COLUMN * fields.length); turn++) {
      int i = turn % fields.length;
      Column column = expr("`" + fields[i].name() + "`");
      Object value =
          rows.isEmpty() || !(fields[i].dataType() instanceof AtomicType)
              ? null
              : rows.get(random.nextInt(rows.size())).get(i);
      int round = turn / fields.length;
      Column filter =
          value == null
              ? (round % 2 == 0 ? column.isNotNull() : column.isNull())
              : OPERATORS.get((i + round) % OPERATORS.size()).apply(column, value);
      all = all.union(checksums(table, filter));
    }
    return all;
  }

  private static Dataset<Row> checksums(Dataset<Row> table, Column filter) {
    return table.filter(filter).select(expr("crc32(to_json(struct(*)))"));
  }
}
