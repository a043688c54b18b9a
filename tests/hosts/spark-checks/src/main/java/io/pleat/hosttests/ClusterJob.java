package io.pleat.hosttests;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;

/** A shuffle between two executors, which gives the same rows whatever {@link Fault} it meets. */
final class ClusterJob {
  /** The file that takes the stack trace of the query that met the full disks. */
  static final String FAILED_QUERY = "failed-query";

  /** Of a map task's 10,000 rows. By then it has written blocks to each partition. */
  private static final int FATAL_ROW_IN_MAP = 9000;

  /** Of a reduce task's 5,000 or so. */
  private static final int FATAL_ROW_IN_REDUCE = 1000;

  /** Less than any partition's bytes. */
  private static final int BYTES_BETWEEN_FLIPS = 4096;

  private final Run run;
  private final Fault fault;
  private final Disks disks;

  ClusterJob(Run run) {
    this.run = run;
    SparkConf conf = run.context.getConf();
    fault = Fault.valueOf(conf.get(Fault.SETTING, Fault.NONE.name()));
    disks = new Disks(Path.of(conf.get(Disks.SETTING)));
  }

  List<String> rows() throws IOException {
    if (fault == Fault.FULL_DISKS_IN_MAP || fault == Fault.FULL_DISKS_IN_SORT) {
      queryOnFullDisks();
    }
    // Spark 4 fetches in batches for a query that is collected, and not for its RDD.
    List<String> rows = fault == Fault.NONE ? SqlJobs.sorted(query()) : rowsStageByStage();
    for (Path file : disks.shuffleFiles()) {
      Files.copy(file, run.folder.kept().resolve(file.getFileName()));
    }
    return rows;
  }

  private List<String> rowsStageByStage() throws IOException {
    JavaRDD<String> shuffled = writeShuffle();
    if (fault == Fault.DAMAGED_FILE) {
      flipBits(disks.shuffleFiles().get(0));
      shuffled = Rendezvous.around(shuffled, run.folder.kept());
    }
    return shuffled.collect().stream().sorted().collect(toList());
  }

  private Dataset<Row> query() {
    int fatalRow = fault == Fault.KILLED_WRITER ? FATAL_ROW_IN_MAP : 0;
    Tripwire map = new Tripwire("map", run.folder.kept(), fatalRow);
    run.spark.udf().register("pass", (UDF1<Long, Boolean>) id -> map.pass(), DataTypes.BooleanType);
    String sort = fault == Fault.FULL_DISKS_IN_SORT ? " SORT BY price, id" : "";
    return SqlJobs.query(run, "SELECT * FROM sales WHERE pass(id) DISTRIBUTE BY customer" + sort);
  }

  /** Runs the map stage, which adaptive execution does to make an RDD, and returns the rest. */
  private JavaRDD<String> writeShuffle() {
    int fatalRow = fault == Fault.KILLED_READER ? FATAL_ROW_IN_REDUCE : 0;
    Tripwire reduce = new Tripwire("reduce", run.folder.kept(), fatalRow);
    return query().javaRDD().filter(row -> reduce.pass()).map(row -> row.toString());
  }

  private void queryOnFullDisks() throws IOException {
    // An executor fetches the application's jars through its disk before its first task.
    run.context.parallelize(List.of(1, 2), 2).count();
    try {
      if (fault == Fault.FULL_DISKS_IN_MAP) {
        disks.fill();
      }
      JavaRDD<String> shuffled = writeShuffle();
      disks.fill();
      shuffled.count();
    } catch (Exception e) {
      Path trace = run.folder.kept().resolve(FAILED_QUERY);
      try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(trace))) {
        e.printStackTrace(out);
      }
    } finally {
      disks.clear();
    }
  }

  /** Needs no knowledge of the layout, which encryption hides. */
  private static void flipBits(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    for (int i = BYTES_BETWEEN_FLIPS; i < bytes.length; i += BYTES_BETWEEN_FLIPS) {
      bytes[i] ^= 0x10;
    }
    Files.write(file, bytes);
  }
}
