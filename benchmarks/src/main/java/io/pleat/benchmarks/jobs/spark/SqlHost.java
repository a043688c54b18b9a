package io.pleat.benchmarks.jobs.spark;

import io.pleat.benchmarks.data.TpchTables;
import io.pleat.benchmarks.jobs.Meter;
import io.pleat.benchmarks.jobs.Outcome;
import io.pleat.benchmarks.jobs.Setup;
import io.pleat.benchmarks.jobs.WarehouseFiles;
import io.pleat.benchmarks.jobs.warehouse.TextTable;
import io.pleat.benchmarks.jobs.warehouse.Warehouse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Spark SQL on tables that all codecs share, in Snappy Parquet. Only the shuffle differs. */
public final class SqlHost extends SparkHost {
  static final String REPARTITION = "Repartition";

  private static final String LINEITEM = "lineitem";

  /** Joins the application that {@code spark-submit} has set up. */
  public SqlHost(Setup setup) throws IOException {
    super(setup);
  }

  @Override
  public void prepare(String job) throws IOException {
    if (job.equals(REPARTITION)) {
      share(LINEITEM, TpchTables.wholeLineitem(spark, setup.scale(), setup.tasks()));
      return;
    }
    for (TextTable table : Warehouse.tables()) {
      if (!spark.catalog().tableExists(table.name())) {
        share(
            table.name(),
            spark
                .read()
                .schema(table.columns())
                .option("sep", "|")
                .option("nullValue", "\\N")
                .option("mode", "FAILFAST")
                .csv(WarehouseFiles.folder(table, setup, files)));
      }
    }
  }

  @Override
  public Outcome run(String job) throws TimeoutException {
    if (job.equals(REPARTITION)) {
      return count(() -> repartitioned().write().format("noop").mode("append").save());
    }
    List<Row> rows = new ArrayList<>();
    Outcome outcome =
        count(() -> rows.addAll(spark.sql(Warehouse.query(job).sql()).collectAsList()));
    if (rows.isEmpty()) {
      System.err.println("  " + job + " has no rows to compare at this scale");
    }
    return outcome.with(Meter.DIGEST, rows.toString().hashCode());
  }

  /** A repartition keeps no rows, so it runs again to hash them. */
  @Override
  public Outcome inspect(String job) {
    return job.equals(REPARTITION)
        ? Outcome.NONE.with(Meter.DIGEST, digest(repartitioned()))
        : Outcome.NONE;
  }

  private Dataset<Row> repartitioned() {
    Dataset<Row> lineitem = spark.table(LINEITEM);
    return lineitem.repartition(lineitem.col("partkey"));
  }

  private void share(String name, Dataset<Row> rows) throws IOException {
    Path folder = setup.shared(name);
    if (!files.exists(folder)) {
      rows.write().option("compression", "snappy").parquet(folder.toString());
    }
    spark.read().parquet(folder.toString()).createOrReplaceTempView(name);
  }
}
