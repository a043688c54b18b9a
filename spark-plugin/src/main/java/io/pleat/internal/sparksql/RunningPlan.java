package io.pleat.internal.sparksql;

import io.pleat.internal.log.Log;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.trees.TreeNode;
import org.apache.spark.sql.execution.ColumnarToRowExec;
import org.apache.spark.sql.execution.FileSourceScanExec;
import org.apache.spark.sql.execution.FilterExec;
import org.apache.spark.sql.execution.InputAdapter;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.SQLExecution;
import org.apache.spark.sql.execution.WholeStageCodegenExec;
import org.apache.spark.sql.execution.adaptive.AdaptiveSparkPlanExec;
import org.apache.spark.sql.execution.adaptive.QueryStageExec;
import org.apache.spark.sql.execution.columnar.InMemoryRelation;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Finds the filter that reads a scan's rows. Spark tells a format only some of its conjuncts, and
 * not what it evaluates before them. So this looks in the plan of the SQL execution that runs on
 * this thread, which needs no plugin. A scan is known there by the identity of its schema, which
 * Spark makes anew each time that it plans one.
 */
final class RunningPlan {
  private final StructType schema;
  private final Set<TreeNode<?>> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The condition over each place at which the scan was found, or null where there is none. */
  private final IdentityHashMap<@Nullable Expression, FileSourceScanExec> places =
      new IdentityHashMap<>();

  private RunningPlan(StructType schema) {
    this.schema = schema;
  }

  /** The tests by which the scan of this schema may drop rows. Empty if its filter is not found. */
  static Optional<List<ColumnTest>> testsFor(SparkSession session, StructType schema) {
    try {
      String id = session.sparkContext().getLocalProperty(SQLExecution.EXECUTION_ID_KEY());
      QueryExecution execution =
          id == null ? null : SQLExecution.getQueryExecution(Long.parseLong(id));
      Object plan = execution == null ? null : finishedPlanOf(execution);
      RunningPlan search = new RunningPlan(schema);
      if (plan != null) {
        search.visit((TreeNode<?>) plan, null);
      }
      return search.places.entrySet().stream()
          .filter(place -> search.places.size() == 1)
          .findAny()
          .map(
              place ->
                  place.getKey() == null
                      ? List.of()
                      : Conjuncts.testsOf(place.getKey(), place.getValue()));
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      Log.warnOnce(
          "Pleat cannot read the plans of this Spark, and leaves filtered scans to it: " + e);
      return Optional.empty();
    }
  }

  /**
   * Null during planning, when a source may run a query of its own. {@code executedPlan()} would
   * then plan again without end, or wait for the thread that waits for this one.
   */
  private static @Nullable Object finishedPlanOf(QueryExecution execution)
      throws ReflectiveOperationException {
    try {
      return Internals.read(execution, "executedPlan");
    } catch (NoSuchFieldException sinceSpark4) {
      return Internals.read(execution, "lazyExecutedPlan", "tryT") == null
          ? null
          : execution.executedPlan();
    }
  }

  private void visit(TreeNode<?> node, @Nullable Expression above) {
    if (node instanceof FileSourceScanExec && isSought((FileSourceScanExec) node)) {
      places.put(above, (FileSourceScanExec) node);
    }
    if (node instanceof ColumnarToRowExec
        || node instanceof InputAdapter
        || node instanceof WholeStageCodegenExec) {
      Trees.partsOf(node).forEach(child -> visit(child, above));
    } else if (seen.add(node)) {
      Expression condition = node instanceof FilterExec ? ((FilterExec) node).condition() : null;
      partsOf(node).forEach(part -> visit(part, condition));
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean isSought(FileSourceScanExec scan) {
    return scan.requiredSchema() == schema;
  }

  /** Only what runs: a stage also holds a canonical copy, whose conjuncts are in another order. */
  private static List<? extends TreeNode<?>> partsOf(TreeNode<?> node) {
    if (node instanceof AdaptiveSparkPlanExec) {
      return List.of(((AdaptiveSparkPlanExec) node).executedPlan());
    } else if (node instanceof QueryStageExec) {
      return List.of(((QueryStageExec) node).plan());
    } else if (node instanceof InMemoryRelation) {
      return List.of(((InMemoryRelation) node).cachedPlan());
    }
    return node instanceof LogicalPlan ? List.of() : Trees.partsOf(node);
  }
}
