package io.pleat.hosttests;

import static java.util.stream.Collectors.toList;

import com.codahale.metrics.Gauge;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.spark.JobArtifactSet$;
import org.apache.spark.JobArtifactState;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.metrics.source.Source;
import org.apache.spark.shuffle.sort.SortShuffleManager;
import org.apache.spark.sql.catalyst.util.CompressionCodecs;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.internal.SQLConf;
import scala.Option;
import scala.collection.Iterable;

/** The jobs that show what the plugin changes, and what it reports. */
final class PluginJobs {
  /** A command, with its words on separate lines, to which the tab's address is appended. */
  static final String BROWSER_SETTING = "spark.test.browser";

  static final String DESCRIPTION = "<img src=x onerror=\"document.title='run'\"> R&D 100%s";

  /** A codec for {@code .gz} that is not Hadoop's own. */
  public static final class UsersGzip extends GzipCodec {
    /** Hadoop calls this. */
    public UsersGzip() {}
  }

  /** Stands in for a shuffle manager that is not Spark's own, such as Celeborn's. */
  public static final class UsersShuffle extends SortShuffleManager {
    /** Spark calls this. */
    public UsersShuffle(SparkConf conf) {
      super(conf);
    }
  }

  private PluginJobs() {}

  /** What a session's parts will use, as key=value. */
  static List<String> settings(Run run) {
    SQLConf sql = run.spark.sessionState().conf();
    Map<String, Object> found = new TreeMap<>();
    found.put("codec", run.context.getConf().get("spark.io.compression.codec", "lz4"));
    found.put("extensions", run.context.getConf().get("spark.sql.extensions", ""));
    found.put("advisory", sql.getConf(SQLConf.ADVISORY_PARTITION_SIZE_IN_BYTES()));
    found.put("smallest", sql.getConf(SQLConf.COALESCE_PARTITIONS_MIN_PARTITION_SIZE()));
    found.put("skewed", sql.getConf(SQLConf.SKEW_JOIN_SKEWED_PARTITION_THRESHOLD()));
    found.put(
        "accurate",
        run.context
            .getConf()
            .get(
                org.apache.spark.internal.config.package$.MODULE$
                    .SHUFFLE_ACCURATE_BLOCK_THRESHOLD()));
    found.put("level", run.context.hadoopConfiguration().get("pleat.deflate.level"));
    found.put("writes gzip", CompressionCodecs.getCodecClassName("GZip"));
    found.put("writes bzip2", CompressionCodecs.getCodecClassName("bzip2"));
    CompressionCodecFactory codecs =
        new CompressionCodecFactory(run.spark.sessionState().newHadoopConf());
    for (String extension : List.of(".gz", ".deflate")) {
      CompressionCodec codec = codecs.getCodec(new org.apache.hadoop.fs.Path("a" + extension));
      found.put("reads " + extension, codec.getClass().getName());
    }
    return lines(found);
  }

  /** Shuffles, spills and broadcasts, and gives the change in the driver's gauges. */
  static List<String> savings(Run run) {
    Map<String, Long> before = gauges();
    SqlJobs.sorted(SqlJobs.query(run, "SELECT * FROM sales CLUSTER BY customer"));
    Map<String, Long> change = gauges();
    change.replaceAll((name, value) -> value - before.getOrDefault(name, 0L));
    change.values().removeIf(value -> value == 0);
    return lines(change);
  }

  /** The same in a session with a class loader of its own on each executor, as Connect's have. */
  static List<String> savingsInIsolatedSession(Run run) {
    return JobArtifactSet$.MODULE$.withActiveJobArtifactState(
        new JobArtifactState("isolated", Option.empty()), () -> savings(run));
  }

  /** Reads text with a partition filter that throws, and gives the error and the gauges. */
  static List<String> failingRule(Run run) throws IOException {
    Path table = run.folder.scratch().resolve("table");
    Files.writeString(Files.createDirectories(table.resolve("day=1")).resolve("a.txt"), "a line");
    Map<String, Object> found = new TreeMap<>();
    try {
      run.spark.read().text(table.toString()).where("assert_true(day = 2) IS NULL").count();
    } catch (RuntimeException e) {
      // Without the number that Spark gives to each column of each query.
      found.put("error", e.toString().lines().findFirst().orElseThrow().replaceAll("#\\d+", ""));
      found.put("thrown in Pleat", Arrays.toString(e.getStackTrace()).contains("pleat.internal"));
    }
    found.putAll(gauges());
    return lines(found);
  }

  @SuppressWarnings("rawtypes")
  private static Map<String, Long> gauges() {
    Map<String, Long> values = new TreeMap<>();
    try {
      // The declared result differs between Scala 2.12 and 2.13.
      Object system = SparkEnv.get().metricsSystem();
      Iterable<?> sources =
          (Iterable<?>)
              system
                  .getClass()
                  .getMethod("getSourcesByName", String.class)
                  .invoke(system, "plugin.io.pleat.spark.PleatPlugin");
      if (!sources.isEmpty()) {
        Map<String, Gauge> gauges = ((Source) sources.head()).metricRegistry().getGauges();
        gauges.forEach((name, gauge) -> values.put(name, (Long) gauge.getValue()));
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return values;
  }

  /** Runs queries, and keeps the UI's first page and Pleat's as jobs.html and tab.html. */
  static List<String> tab(Run run) throws IOException {
    run.context.setJobDescription(DESCRIPTION);
    List<String> rows = SqlJobs.repartition(run);
    run.context.setJobDescription("A scan that Spark's reader does");
    String table = run.folder.scratch().resolve("table").toString();
    SqlJobs.query(run, "SELECT place FROM sales WHERE id < 9").write().parquet(table);
    run.spark.read().format("pleat-parquet").load(table).collectAsList();

    String ui = run.spark.sparkContext().uiWebUrl().get();
    Path page = run.folder.kept().resolve("tab.html");
    save(ui + "/jobs/", run.folder.kept().resolve("jobs.html"));
    // Reports and Spark's own events reach the UI on other threads. The driver has a timeout.
    do {
      save(ui + "/pleat/", page);
    } while (!Files.readString(page).contains("fallback.scan.")
        || !Files.readString(page).contains("onerror"));

    String browser = run.context.getConf().get(BROWSER_SETTING, "");
    if (!browser.isEmpty()) {
      new ProcessBuilder(
              Stream.concat(browser.lines(), Stream.of(ui + "/pleat/")).collect(toList()))
          .directory(run.folder.kept().toFile())
          .redirectOutput(run.folder.kept().resolve("dom.html").toFile())
          .redirectError(run.folder.kept().resolve("browser.txt").toFile())
          .start()
          .onExit()
          .join();
    }
    return rows;
  }

  private static void save(String address, Path file) throws IOException {
    try (InputStream in = URI.create(address).toURL().openStream()) {
      Files.write(file, in.readAllBytes());
    }
  }

  /**
   * Gives the final plan of a join whose one key has more than Spark's default threshold of lz4's
   * bytes. Its other side is too large to broadcast, but compresses to almost nothing.
   */
  static List<String> skewedJoin(Run run) {
    List<String> columns = new ArrayList<>();
    for (int column = 0; column < 32; column++) {
      columns.add("xxhash64(id, " + column + ") & 65535 AS c" + column);
    }
    SparkPlan plan =
        run.spark
            .sql(
                "SELECT * FROM (SELECT IF(id % 50 = 0, id, 7) AS k, "
                    + String.join(", ", columns)
                    + " FROM range(0, 2400000, 1, 16)) JOIN range(2000000) ON k = id")
            .queryExecution()
            .executedPlan();
    // This runs the stages before the join, and plans it.
    plan.execute();
    return List.of(plan.toString());
  }

  private static List<String> lines(Map<String, ?> values) {
    return values.entrySet().stream().map(Object::toString).collect(toList());
  }
}
