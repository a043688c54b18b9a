package io.pleat.internal.sparktext;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.pleat.hadoop.PleatGzipCodec;
import io.pleat.internal.lines.LineLayout;
import io.pleat.internal.lines.SplitSurvey;
import io.pleat.internal.log.Log;
import io.pleat.internal.sparksql.Seqs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.SubqueryExpression;
import org.apache.spark.sql.catalyst.expressions.UserDefinedExpression;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.FilePartition$;
import org.apache.spark.sql.execution.datasources.FileStatusWithMetadata;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.apache.spark.sql.execution.datasources.PartitioningAwareFileIndex;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Map;

/** One scan by Spark's text, CSV or JSON source. It is changed only if one of its files splits. */
final class TextScan {
  private final LogicalRelation scan;
  private final HadoopFsRelation relation;
  private final SparkSession session;

  /** Takes a scan of which {@link #isText} holds. */
  TextScan(LogicalRelation scan) {
    this.scan = scan;
    relation = (HadoopFsRelation) scan.relation();
    session = relation.sparkSession();
  }

  static boolean isText(LogicalRelation scan) {
    return !scan.isStreaming()
        && scan.relation() instanceof HadoopFsRelation
        && SplittingFormats.BY_STOCK_CLASS.containsKey(
            ((HadoopFsRelation) scan.relation()).fileFormat().getClass());
  }

  /**
   * Returns a scan that splits the large files which allow it, or else this one.
   *
   * @param filter the condition on the scan's rows, if there is one
   * @param dependent names something that reads them and depends on partitions, if anything does
   */
  LogicalPlan split(@Nullable Expression filter, @Nullable String dependent) {
    Configuration conf = session.sessionState().newHadoopConfWithOptions(relation.options());
    List<Path> large = listsPleat(conf) ? largeGzipFiles(filter) : List.of();
    if (large.isEmpty()) {
      return scan;
    }
    ReaderOptions reader = new ReaderOptions(relation);
    String obstacle = dependent == null ? reader.obstacle() : dependent;
    if (obstacle != null) {
      Log.infoOnce(
          "Pleat reads each .gz file of a scan in one task, as stock Spark does, because with "
              + obstacle
              + " splitting could change the rows");
      return scan;
    }
    Map<String, String> options = withSettings(reader.layout().settingsOver(conf));
    FileFormat spark = formatThatSplits(Set.copyOf(large));
    CompressionCodecFactory codecs = new CompressionCodecFactory(conf);
    SplitSurvey survey = new SplitSurvey(conf);
    Set<Path> chosen =
        large.stream()
            .filter(file -> codecs.getCodec(file) instanceof PleatGzipCodec)
            .filter(file -> spark.isSplitable(session, options, file) && survey.canSplit(file))
            .collect(toSet());
    return chosen.isEmpty() ? scan : with(formatThatSplits(chosen), options);
  }

  private static boolean listsPleat(Configuration conf) {
    return conf.get(LineLayout.CODECS, "").contains(PleatGzipCodec.class.getName());
  }

  /** Those that Spark would cut if they were not compressed, from the largest down. */
  private List<Path> largeGzipFiles(@Nullable Expression filter) {
    List<Expression> conditions = new ArrayList<>();
    // This kind of index picks out the conditions on partitions. A catalog's is already pruned.
    if (filter != null && relation.location() instanceof PartitioningAwareFileIndex) {
      addStaticConditions(filter, conditions);
    }
    Object folders =
        Seqs.call(relation.location(), "listFiles", Seqs.of(conditions), Seqs.of(List.of()));
    long splitSize = (Long) Seqs.call(FilePartition$.MODULE$, "maxSplitBytes", session, folders);
    return Seqs.toList(folders).stream()
        .flatMap(folder -> Seqs.<FileStatusWithMetadata>from(folder, "files").stream())
        .filter(file -> file.getLen() > splitSize && SplittingFormats.isGzip(file.getPath()))
        .sorted(Comparator.comparingLong(FileStatusWithMetadata::getLen).reversed())
        .map(FileStatusWithMetadata::getPath)
        .collect(toList());
  }

  private static void addStaticConditions(Expression filter, List<Expression> conditions) {
    if (filter instanceof And) {
      addStaticConditions(((And) filter).left(), conditions);
      addStaticConditions(((And) filter).right(), conditions);
    } else if (filter.deterministic() && !filter.exists(TextScan::needsRunning)) {
      conditions.add(filter);
    }
  }

  private static boolean needsRunning(Expression part) {
    return part instanceof SubqueryExpression || part instanceof UserDefinedExpression;
  }

  /** Spark copies a relation's options into the Hadoop configuration of that scan alone. */
  @SuppressWarnings("unchecked")
  private Map<String, String> withSettings(java.util.Map<String, String> settings) {
    Object options = relation.options();
    for (java.util.Map.Entry<String, String> setting : settings.entrySet()) {
      options = Seqs.call(options, "updated", setting.getKey(), setting.getValue());
    }
    return (Map<String, String>) options;
  }

  private FileFormat formatThatSplits(Set<Path> files) {
    return requireNonNull(SplittingFormats.BY_STOCK_CLASS.get(relation.fileFormat().getClass()))
        .apply(files);
  }

  private LogicalPlan with(FileFormat format, Map<String, String> options) {
    // The node has more fields in Spark 4. The relation is the first in both.
    Object[] fields = Seqs.toList(scan.productIterator()).toArray();
    fields[0] =
        new HadoopFsRelation(
            relation.location(),
            relation.partitionSchema(),
            relation.dataSchema(),
            relation.bucketSpec(),
            format,
            options,
            session);
    return scan.makeCopy(fields);
  }
}
