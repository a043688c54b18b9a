package io.pleat.hosttests;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.zip.CRC32;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.execution.ShuffledRowRDD;
import scala.reflect.ClassTag$;

/** The jobs that run one shuffle again and again, among others. */
final class RepeatedJobs {
  private static final int ROWS = 60_000;
  private static final String PROSE =
      "concat_ws(' ', transform(sequence(1, 8), i -> elt(1 + pmod(hash(id, i), 6),"
          + " 'ironic', 'deposits', 'sleep', 'carefully', 'among the', 'final requests')))";
  private static final String MESSAGE = "concat('the connection was reset by its peer, ', id)";

  private RepeatedJobs() {}

  /** One task's shuffle file when it runs first, after another query, and beside another task. */
  static List<String> shuffleChecksums(Run run) throws IOException {
    List<String> checksums = new ArrayList<>();
    checksums.add(checksumOfShuffle(run));
    materialize(shuffle(run, MESSAGE));
    checksums.add(checksumOfShuffle(run));

    AtomicBoolean done = new AtomicBoolean();
    CompletableFuture<Void> neighbour =
        CompletableFuture.runAsync(
            () -> {
              while (!done.get()) {
                materialize(shuffle(run, MESSAGE));
              }
            });
    try {
      checksums.add(checksumOfShuffle(run));
    } finally {
      done.set(true);
      neighbour.join();
    }
    return checksums;
  }

  /** How many rows are not in exactly one part of a split, with another query between the two. */
  static List<String> misplacedBySplit(Run run) {
    int[] seen = new int[ROWS];
    for (Dataset<Row> part : shuffle(run, PROSE).randomSplit(new double[] {0.8, 0.2}, 42)) {
      part.collectAsList().forEach(row -> seen[(int) row.getLong(0)]++);
      materialize(shuffle(run, MESSAGE));
    }
    return List.of(Long.toString(Arrays.stream(seen).filter(times -> times != 1).count()));
  }

  private static Dataset<Row> shuffle(Run run, String text) {
    return run.spark.sql(
        String.format(
            "SELECT id, %s AS text FROM range(0, %d, 1, 1) DISTRIBUTE BY id", text, ROWS));
  }

  private static void materialize(Dataset<Row> rows) {
    rows.queryExecution().toRdd().count();
  }

  private static String checksumOfShuffle(Run run) throws IOException {
    RDD<?> rows = shuffle(run, PROSE).queryExecution().toRdd();
    rows.count();
    while (!(rows instanceof ShuffledRowRDD)) {
      rows = rows.firstParent(ClassTag$.MODULE$.Any());
    }
    int id = ((ShuffledRowRDD) rows).dependency().shuffleId();
    byte[] file = Files.readAllBytes(run.scratchFile("shuffle_" + id + "_.*\\.data"));
    CRC32 checksum = new CRC32();
    checksum.update(file);
    return file.length + " bytes with the CRC " + checksum.getValue();
  }
}
