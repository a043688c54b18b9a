package io.pleat.benchmarks.data;

import static java.util.stream.Collectors.joining;

import io.trino.tpcds.column.ColumnType;
import java.util.Arrays;

/** The columns of TPC-DS's tables, in the SQL types that Hive and Spark share. */
public final class TpcdsSchema {
  private TpcdsSchema() {}

  /** Names and types as in {@code CREATE TABLE}: {@code i_item_sk BIGINT, i_item_id STRING}. */
  public static String of(io.trino.tpcds.Table table) {
    return Arrays.stream(table.getColumns())
        .map(column -> column.getName() + " " + sql(column.getType()))
        .collect(joining(", "));
  }

  private static String sql(ColumnType type) {
    switch (type.getBase()) {
      case IDENTIFIER:
        return "BIGINT";
      case INTEGER:
        return "INT";
      case DATE:
        return "DATE";
      case DECIMAL:
        return "DECIMAL(" + type.getPrecision().get() + "," + type.getScale().get() + ")";
      default:
        return "STRING";
    }
  }
}
