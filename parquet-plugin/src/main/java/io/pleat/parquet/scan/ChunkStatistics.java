package io.pleat.parquet.scan;

import java.util.List;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.filter2.predicate.FilterApi;
import org.apache.parquet.filter2.predicate.FilterPredicate;
import org.apache.parquet.filter2.predicate.Operators.Column;
import org.apache.parquet.filter2.predicate.Operators.SupportsLtGt;
import org.apache.parquet.filter2.statisticslevel.StatisticsFilter;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.ColumnPath;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** Asks parquet-java what a chunk's statistics rule out. */
final class ChunkStatistics {
  /** parquet-java's filters would split the column's own name at its dots. */
  private static final String NAME = "column";

  private final List<ColumnChunkMetaData> renamed;
  private final boolean hasBounds;

  ChunkStatistics(ColumnChunkMetaData chunk) {
    renamed =
        List.of(
            ColumnChunkMetaData.get(
                ColumnPath.get(NAME),
                chunk.getPrimitiveType(),
                chunk.getCodec(),
                chunk.getEncodingStats(),
                chunk.getEncodings(),
                chunk.getStatistics(),
                chunk.getFirstDataPageOffset(),
                chunk.getDictionaryPageOffset(),
                chunk.getValueCount(),
                chunk.getTotalSize(),
                chunk.getTotalUncompressedSize()));
    hasBounds = areInOrder((Statistics<?>) chunk.getStatistics());
  }

  /** Some writers order unsigned numbers as signed ones, which parquet-java does not notice. */
  private static <T extends Comparable<T>> boolean areInOrder(Statistics<T> statistics) {
    return statistics.hasNonNullValue()
        && statistics.compareMinToValue(statistics.genericGetMax()) <= 0;
  }

  // A test for nulls does not look at the column's type.
  boolean mayHoldNull() {
    return admits(FilterApi.eq(FilterApi.intColumn(NAME), null));
  }

  boolean mayHoldValue() {
    return admits(FilterApi.notEq(FilterApi.intColumn(NAME), null));
  }

  /**
   * Whether a value may lie from one bound to the other. Each is of the class in which parquet-java
   * holds the column's values, or null for no bound.
   */
  boolean mayHoldWithin(@Nullable Object low, @Nullable Object high) {
    return !hasBounds
        || ((low == null || admits(beyond(low, true)))
            && (high == null || admits(beyond(high, false))));
  }

  private boolean admits(FilterPredicate predicate) {
    return !StatisticsFilter.canDrop(predicate, renamed);
  }

  private static FilterPredicate beyond(Object bound, boolean isLow) {
    if (bound instanceof Integer) {
      return beyond(FilterApi.intColumn(NAME), (Integer) bound, isLow);
    } else if (bound instanceof Long) {
      return beyond(FilterApi.longColumn(NAME), (Long) bound, isLow);
    } else if (bound instanceof Float) {
      return beyond(FilterApi.floatColumn(NAME), (Float) bound, isLow);
    } else if (bound instanceof Double) {
      return beyond(FilterApi.doubleColumn(NAME), (Double) bound, isLow);
    }
    return beyond(FilterApi.binaryColumn(NAME), (Binary) bound, isLow);
  }

  private static <T extends Comparable<T>, C extends Column<T> & SupportsLtGt>
      FilterPredicate beyond(C column, T bound, boolean isLow) {
    return isLow ? FilterApi.gtEq(column, bound) : FilterApi.ltEq(column, bound);
  }
}
