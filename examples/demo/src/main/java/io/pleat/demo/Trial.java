package io.pleat.demo;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** One run of the query with one codec, in a Spark context of its own. */
final class Trial {
  private static final String QUERY =
      String.join(
          "\n",
          "SELECT c_mktsegment, o_orderpriority, l_shipmode, year(o_orderdate) AS year,",
          "  count(*) AS items,",
          "  sum(l_extendedprice * (1 - l_discount)) AS revenue,",
          "  count_if(l_receiptdate > l_commitdate) AS late",
          "FROM lineitem",
          "  JOIN orders ON l_orderkey = o_orderkey",
          "  JOIN customer ON o_custkey = c_custkey",
          "GROUP BY ALL ORDER BY ALL");

  final List<Row> result;
  final long shuffleBytes;
  final double seconds;

  private Trial(List<Row> result, long shuffleBytes, double seconds) {
    this.result = result;
    this.shuffleBytes = shuffleBytes;
    this.seconds = seconds;
  }

  static Trial run(String codec, Path tables) {
    ShuffleCounter counter = new ShuffleCounter();
    List<Row> result;
    long nanos;
    SparkSession spark =
        SparkSession.builder()
            .config("spark.io.compression.codec", codec)
            // At full size these tables would be too large to broadcast.
            .config("spark.sql.autoBroadcastJoinThreshold", -1)
            .getOrCreate();
    try {
      Tables.register(spark, tables);
      spark.sparkContext().addSparkListener(counter);
      System.gc(); // No run collects the garbage of the one before.
      long start = System.nanoTime();
      result = spark.sql(QUERY).collectAsList();
      nanos = System.nanoTime() - start;
    } finally {
      spark.stop(); // This also delivers the last events to the counter.
    }
    return new Trial(result, counter.bytes.get(), nanos / 1e9);
  }

  private static final class ShuffleCounter extends SparkListener {
    final AtomicLong bytes = new AtomicLong();

    @Override
    public void onStageCompleted(SparkListenerStageCompleted event) {
      bytes.addAndGet(event.stageInfo().taskMetrics().shuffleWriteMetrics().bytesWritten());
    }
  }
}
