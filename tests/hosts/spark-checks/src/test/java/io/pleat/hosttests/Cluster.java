package io.pleat.hosttests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pleat.testkit.Checkout;
import io.pleat.testkit.Clusters;
import io.pleat.testkit.Command;
import io.pleat.testkit.Result;
import io.pleat.testkit.Spark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A Spark standalone master, two workers of one executor each, the external shuffle service and a
 * {@link Driver}. Each run is a new application, with new executors.
 *
 * <p>They are {@linkplain Clusters#isolated isolated}, so the workers' disks are mounted nowhere
 * else, and all the processes end with the driver.
 */
final class Cluster implements AutoCloseable {
  static final int SHUFFLE_SERVICE_PORT = 7337;

  private static final String NAME = "cluster";
  private static final Path STANDALONE =
      Checkout.HOSTS.resolve("spark-checks/src/test/sh/standalone");

  private final Path directory;
  private final Application driver;

  /** Skips the tests where the system does not allow the namespaces. */
  Cluster(Spark spark) throws IOException, InterruptedException {
    Result trial = Clusters.isolated(Command.of("mount", "-t", "tmpfs", "tmpfs", "/tmp")).run();
    assumeTrue(trial.status() == 0, "Cannot make a private network and disks: " + trial);
    directory = Application.directory(NAME, spark);
    List<String> options = new ArrayList<>(List.of("--master", "spark://127.0.0.1:7077"));
    options.addAll(List.of("--jars", Checkout.PLEAT_JAR.toString()));
    options.addAll(
        Spark.conf(
            Disks.SETTING + "=" + directory.resolve("disks"),
            "spark.cores.max=2",
            "spark.scheduler.minRegisteredResourcesRatio=1",
            "spark.scheduler.maxRegisteredResourcesWaitingTime=3min",
            "spark.locality.wait=0",
            "spark.shuffle.io.retryWait=1s",
            "spark.shuffle.service.port=" + SHUFFLE_SERVICE_PORT,
            "spark.sql.adaptive.coalescePartitions.enabled=false"));
    driver =
        new Application(
            NAME,
            spark,
            submit -> Clusters.isolated(submit.under(STANDALONE)),
            options.toArray(String[]::new));
  }

  /** Shuffles under a fault, and asserts that the rows are those of Spark's lz4 without it. */
  Outcome shuffleLikeStock(Fault fault, String... settings) throws IOException {
    List<String> all = new ArrayList<>(List.of(settings));
    all.add(Fault.SETTING + "=" + fault);
    Outcome outcome = driver.runLikeStock(Job.CLUSTER_SHUFFLE, all.toArray(String[]::new));
    assertThat(outcome.files(Tripwire.TASKS).get(0))
        .as("both executors take part")
        .content()
        .containsPattern("map \\d on executor 0")
        .containsPattern("map \\d on executor 1");
    return outcome;
  }

  /** The setting that has executor 1, alone, unpack the library onto a disk mounted noexec. */
  String noLibraryForSecondExecutor() {
    return "spark.executor.defaultJavaOptions=-Dpleat.library.folder="
        + directory.resolve("unpack/{{EXECUTOR_ID}}");
  }

  /** What an executor of the latest run has logged. The first two are 0 and 1. */
  String executorLog(int executor) throws IOException {
    try (Stream<Path> applications = Files.list(directory.resolve("work"))) {
      Path latest = applications.max(Comparator.naturalOrder()).orElseThrow();
      return Files.readString(latest.resolve(executor + "/stderr"));
    }
  }

  /** Returns once every process has ended. */
  @Override
  public void close() {
    driver.close();
  }
}
