package io.pleat.benchmarks.jobs.spark;

import io.pleat.benchmarks.data.TpchTables;
import io.pleat.benchmarks.jobs.Meter;
import io.pleat.benchmarks.jobs.Outcome;
import io.pleat.benchmarks.jobs.Setup;
import java.io.IOException;
import java.util.concurrent.TimeoutException;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Reads compressed files, sorts their rows with spills, and writes compressed files. */
public final class SortHost extends SparkHost {
  static final String TEXT = "Text sort";
  static final String LINEITEM = "Lineitem sort";

  private static final double TEXT_LINES = 1e6;
  private static final double LINEITEM_SCALE = 0.5;
  private static final double LINEITEM_ROWS = 6e6 * LINEITEM_SCALE;

  /** A count of rows, unlike a limit on memory, gives the same spills in any cluster. */
  private static final int SPILLS_PER_TASK = 3;

  private final Path output;

  /** Joins the application that {@code spark-submit} has set up. */
  public SortHost(Setup setup) throws IOException {
    super(setup);
    output = setup.own("output");
    // Or the tasks would depend on compressed sizes.
    spark.conf().set("spark.sql.adaptive.coalescePartitions.enabled", false);
    spark.conf().set("spark.sql.shuffle.partitions", setup.tasks());
  }

  /** The setting that makes the sort of a job spill. */
  static String spills(String job, Setup setup) {
    double rows = setup.scale() * (job.equals(TEXT) ? TEXT_LINES : LINEITEM_ROWS);
    return "spark.shuffle.spill.numElementsForceSpillThreshold="
        + (int) Math.ceil(rows / setup.tasks() / (SPILLS_PER_TASK + 0.5));
  }

  @Override
  public void prepare(String job) throws IllegalAccessException {
    write(
        job,
        job.equals(TEXT)
            ? RandomText.lines(spark, (long) (TEXT_LINES * setup.scale()), setup.tasks())
            : TpchTables.wholeLineitem(spark, LINEITEM_SCALE * setup.scale(), setup.tasks()),
        setup.own(job));
  }

  @Override
  public Outcome run(String job) throws TimeoutException {
    Dataset<Row> rows = read(job, setup.own(job));
    Dataset<Row> sorted =
        job.equals(TEXT) ? rows.sort("value") : rows.sort("shipdate", "orderkey", "linenumber");
    Outcome outcome = count(() -> write(job, sorted, output));
    if (!totals.hasSpilled()) {
      throw new IllegalStateException(job + " did not spill");
    }
    return outcome;
  }

  @Override
  public Outcome inspect(String job) throws IOException {
    Outcome outcome =
        Outcome.NONE
            .with(Meter.FILE_BYTES, size(setup.own(job)) + size(output))
            .with(Meter.DIGEST, digest(read(job, output)));
    files.delete(output, true);
    return outcome;
  }

  private Dataset<Row> read(String job, Path folder) {
    return spark.read().format(format(job)).load(folder.toString());
  }

  private void write(String job, Dataset<Row> rows, Path folder) {
    rows.write()
        .format(format(job))
        .option("compression", job.equals(TEXT) ? setup.codec().files() : setup.codec().parquet())
        .save(folder.toString());
  }

  private static String format(String job) {
    return job.equals(TEXT) ? "text" : "parquet";
  }
}
