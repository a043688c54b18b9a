package io.pleat.internal.sparktext;

import io.pleat.internal.log.Log;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Subquery;
import org.apache.spark.sql.catalyst.rules.Rule;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.jspecify.annotations.Nullable;

/**
 * Lets each scan of text split its {@code .gz} files, unless that could change the query's rows.
 */
final class GzipSplitRule extends Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan query) {
    try {
      // A subquery is optimized on its own, out of sight of what reads it.
      return query instanceof Subquery || !query.exists(GzipSplitRule::scansText)
          ? query
          : rewrite(query, null, PartitionDependence.ofConsumer(query));
    } catch (RuntimeException | LinkageError e) {
      // If the query itself is at fault, Spark says so when it plans the scan.
      Log.warnOnce("Pleat's planner rule failed, so a query splits no .gz file: " + e);
      return query;
    }
  }

  private static boolean scansText(LogicalPlan node) {
    return node instanceof LogicalRelation && TextScan.isText((LogicalRelation) node);
  }

  /**
   * Rewrites a part of the query.
   *
   * @param filter the condition of its parent, if that is a filter
   * @param dependent names something above it that depends on partitions, if anything does
   */
  private static LogicalPlan rewrite(
      LogicalPlan node, @Nullable Expression filter, @Nullable String dependent) {
    if (scansText(node)) {
      return new TextScan((LogicalRelation) node).split(filter, dependent);
    }
    Expression condition = node instanceof Filter ? ((Filter) node).condition() : null;
    String reason = dependent == null ? PartitionDependence.of(node) : dependent;
    return node.mapChildren(child -> rewrite(child, condition, reason));
  }
}
