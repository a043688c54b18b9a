package io.pleat.hosttests;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.apache.spark.sql.streaming.StreamingQueryException;
import org.apache.spark.sql.streaming.Trigger;

/** The jobs of Structured Streaming. */
final class StreamJobs {
  private StreamJobs() {}

  /** Counts the lines of the files in the input's "lines", with the checkpoint in its "counts". */
  static List<String> count(Run run) throws IOException {
    // Not the writer's option(), whose signature differs between Spark 3 and 4.
    run.spark.conf().set("spark.sql.streaming.checkpointLocation", run.input().toString());
    try {
      run.spark
          .readStream()
          .text(run.input().resolve("lines").toString())
          .groupBy("value")
          .count()
          .writeStream()
          .outputMode("complete")
          .format("memory")
          .queryName("counts")
          .trigger(Trigger.AvailableNow())
          .start()
          .awaitTermination();
    } catch (StreamingQueryException | TimeoutException e) {
      throw new IOException(e);
    }
    return run.spark.table("counts").collectAsList().stream()
        .map(row -> row.mkString("="))
        .sorted()
        .collect(toList());
  }
}
