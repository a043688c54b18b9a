package io.pleat.hosttests;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.slf4j.LoggerFactory;

/** The jobs that move Spark SQL's rows. */
final class SqlJobs {
  private static final String FIRST_SHUFFLE_FILE = "shuffle_.*\\.data";

  private static final String SALES =
      String.join(
          "\n",
          "SELECT witness(id) AS id,",
          "  pmod(hash(id), 5000) AS customer,",
          "  CAST(pmod(hash(id, 1), 100000) / 100 AS DECIMAL(12, 2)) AS price,",
          "  IF(id % 7 = 0, NULL, pmod(hash(id, 2), 900) / 10) AS weight,",
          "  timestamp_seconds(1700000000 + id * 60) AS sold,",
          "  elt(1 + pmod(hash(id, 3), 3), 'air', 'rail', 'over the counter') AS channel,",
          "  concat('parcel ', id, repeat('!', pmod(hash(id, 4), 9))) AS note,",
          "  named_struct('shelf', id % 40, 'sizes', sequence(0, id % 3)) AS place",
          "FROM range(0, 20000, 1, 2)");

  private SqlJobs() {}

  static List<String> repartition(Run run) {
    return sorted(query(run, "SELECT * FROM sales DISTRIBUTE BY customer"));
  }

  static List<String> join(Run run, String strategy) {
    return sorted(
        query(
            run,
            "SELECT /*+ "
                + strategy
                + "(c) */ name, count(*), sum(price), max(note), min(sold)"
                + " FROM sales JOIN (SELECT id AS k, md5(string(id)) AS name FROM range(4000)) c"
                + " ON customer = k GROUP BY name"));
  }

  /** Sorts without a shuffle, so that every spill is the sorter's. */
  static List<String> sort(Run run) {
    Dataset<Row> rows = query(run, "SELECT * FROM sales SORT BY price, id");
    return rows.collectAsList().stream().map(Row::toString).collect(toList());
  }

  static List<String> aggregation(Run run) {
    return sorted(
        query(
            run,
            "SELECT customer, channel, count(*), sum(price), max(sold) FROM sales GROUP BY 1, 2"));
  }

  /** Leaves most partitions empty, and one map task with no rows at all. */
  static List<String> fewRows(Run run) {
    return sorted(query(run, "SELECT /*+ REPARTITION(50, id) */ * FROM sales WHERE id < 3"));
  }

  /** Reads a shuffle, damages one of its files, and reads it again. */
  static List<String> shuffleReadTwice(Run run) throws IOException {
    JavaRDD<String> rows =
        query(run, "SELECT /*+ REPARTITION(3, customer) */ * FROM sales")
            .javaRDD()
            .map(row -> row.toString());
    rows.count();
    run.damage(run.scratchFile(FIRST_SHUFFLE_FILE));
    return rows.collect().stream().sorted().collect(toList());
  }

  /** Also keeps the first bytes of a shuffle file as they are under Spark's encryption. */
  static List<String> shuffleDecrypted(Run run) throws IOException {
    List<String> rows = repartition(run);
    try (InputStream file = Files.newInputStream(run.scratchFile(FIRST_SHUFFLE_FILE));
        InputStream plain = SparkEnv.get().serializerManager().wrapForEncryption(file)) {
      Files.write(run.folder.kept().resolve("decrypted"), plain.readNBytes(Integer.BYTES));
    }
    return rows;
  }

  /** Plans a query that may read the view {@code sales}. */
  static Dataset<Row> query(Run run, String sql) {
    run.spark.udf().register("witness", (UDF1<Long, Long>) SqlJobs::witness, DataTypes.LongType);
    run.spark.sql(SALES).createOrReplaceTempView("sales");
    return run.spark.sql(sql);
  }

  /** Returns its argument. For the first row, logs which shuffle writer is asking for it. */
  private static Long witness(Long id) {
    if (id == 0) {
      for (StackTraceElement frame : Thread.currentThread().getStackTrace()) {
        if (frame.getClassName().endsWith("ShuffleWriter")) {
          LoggerFactory.getLogger(SqlJobs.class).info("Rows go to {}", frame.getClassName());
        }
      }
    }
    return id;
  }

  static List<String> sorted(Dataset<Row> rows) {
    return rows.collectAsList().stream().map(Row::toString).sorted().collect(toList());
  }
}
