package io.pleat.internal.sparksql;

import io.pleat.internal.metrics.ScanFallback;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.execution.datasources.parquet.ParquetFileFormat;
import org.apache.spark.sql.execution.datasources.parquet.ParquetOptions;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;
import scala.Tuple2;
import scala.collection.Iterator;
import scala.collection.Seq;
import scala.collection.immutable.Map;

/**
 * Spark's Parquet format, whose files Pleat's scan reads where that gives the same result. It has
 * no state and equals Spark's format, so it can take that one's place in any relation.
 */
@SuppressWarnings(
    "MissingOverride") // Each Scala has one of the two buildReaderWithPartitionValues.
class PleatParquetFormat extends ParquetFileFormat {
  private static final long serialVersionUID = 1;

  /** For Scala 2.13. */
  public Function1<PartitionedFile, Iterator<InternalRow>> buildReaderWithPartitionValues(
      SparkSession session,
      StructType dataSchema,
      StructType partitionSchema,
      StructType requiredSchema,
      scala.collection.immutable.Seq<Filter> filters,
      Map<String, String> options,
      Configuration conf) {
    return buildReaderWithPartitionValues(
        session, dataSchema, partitionSchema, requiredSchema, (Seq<Filter>) filters, options, conf);
  }

  /** For Scala 2.12. */
  public Function1<PartitionedFile, Iterator<InternalRow>> buildReaderWithPartitionValues(
      SparkSession session,
      StructType dataSchema,
      StructType partitionSchema,
      StructType requiredSchema,
      Seq<Filter> filters,
      Map<String, String> options,
      Configuration conf) {
    for (Tuple2<String, String> setting :
        session.sparkContext().conf().getAllWithPrefix("spark.pleat.")) {
      conf.set("pleat." + setting._1(), setting._2());
    }
    @SuppressWarnings("unchecked")
    Function1<PartitionedFile, Iterator<InternalRow>> stock =
        (Function1<PartitionedFile, Iterator<InternalRow>>)
            Seqs.call(
                new ParquetFileFormat(),
                "buildReaderWithPartitionValues",
                session,
                dataSchema,
                partitionSchema,
                requiredSchema,
                filters,
                options,
                conf);
    Optional<List<ColumnTest>> tests =
        filters.isEmpty() ? Optional.of(List.of()) : RunningPlan.testsFor(session, requiredSchema);
    return new ReaderChoice(
        stock,
        requiredSchema,
        tests.orElse(List.of()),
        obstacle(session.sessionState().conf(), options, requiredSchema, tests.isPresent()));
  }

  /** Generated code casts to these classes. With none, it takes the vectors of either reader. */
  @Override
  public Option<Seq<String>> vectorTypes(
      StructType requiredSchema, StructType partitionSchema, SQLConf conf) {
    return canHold(requiredSchema)
        ? Option.empty()
        : super.vectorTypes(requiredSchema, partitionSchema, conf);
  }

  @Override
  public String toString() {
    return "PleatParquet";
  }

  /** Spark reuses exchanges and cached plans whose relations are equal. */
  @Override
  public int hashCode() {
    return ParquetFileFormat.class.hashCode();
  }

  private static @Nullable ScanFallback obstacle(
      SQLConf conf, Map<String, String> options, StructType columns, boolean isFilterKnown) {
    if (!canHold(columns)) {
      return ScanFallback.COLUMN;
    } else if (!conf.parquetVectorizedReaderEnabled()
        // The two readers would keep different rows of a damaged file.
        || new ParquetOptions(options, conf).ignoreCorruptFiles()) {
      return ScanFallback.SETTING;
    }
    return isFilterKnown ? null : ScanFallback.PLAN;
  }

  private static boolean canHold(StructType columns) {
    return Arrays.stream(columns.fields())
        .allMatch(
            field ->
                SourceVector.canHold(field.dataType())
                    && !field.name().equals(ROW_INDEX_TEMPORARY_COLUMN_NAME()));
  }
}
