package io.pleat.hosttests;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.BlockManagerMaster;
import org.apache.spark.storage.BroadcastBlockId;
import org.apache.spark.storage.RDDBlockId;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;
import scala.reflect.ClassTag;
import scala.reflect.ClassTag$;

/** The jobs that move serialized objects. */
final class RddJobs {
  /** Enough for several Pleat blocks in each of two partitions. */
  private static final int LINES = 20_000;

  private RddJobs() {}

  static List<String> reduce(Run run) {
    return lines(run)
        .mapToPair(line -> new Tuple2<>(line.hashCode() % 6000, line))
        .reduceByKey((a, b) -> a.compareTo(b) < 0 ? a : b, 2)
        .map(Tuple2::toString)
        .collect()
        .stream()
        .sorted()
        .collect(toList());
  }

  static List<String> broadcast(Run run) throws IOException {
    Broadcast<String[]> table =
        run.context.broadcast(
            IntStream.range(0, LINES).mapToObj(RddJobs::line).toArray(String[]::new));
    // A task in the driver's JVM would use the driver's object, and never decompress the pieces.
    SparkEnv.get().blockManager().removeBlock(new BroadcastBlockId(table.id(), ""), false);
    run.keep(new BroadcastBlockId(table.id(), "piece0"));
    return numbers(run).map(number -> table.value()[number]).collect();
  }

  static List<String> cacheInMemory(Run run) throws IOException {
    JavaRDD<String> lines = lines(run).persist(StorageLevel.MEMORY_ONLY_SER());
    lines.count();
    run.keep(new RDDBlockId(lines.id(), 0));
    return lines.collect();
  }

  static List<String> cacheOnDisk(Run run) throws IOException {
    JavaRDD<String> lines = lines(run).persist(StorageLevel.DISK_ONLY());
    lines.count();
    run.damage(run.scratchFile("rdd_.*"));
    return lines.collect();
  }

  static List<String> checkpoint(Run run) throws IOException {
    run.context.setCheckpointDir(run.folder.kept().toString());
    JavaRDD<String> lines = lines(run);
    lines.checkpoint();
    lines.count();
    Path part = Path.of(URI.create(lines.getCheckpointFile().get())).resolve("part-00000");
    // Only Hadoop's local file system keeps this checksum, which would see damage before Pleat.
    Files.delete(part.resolveSibling(".part-00000.crc"));
    run.damage(part);
    return lines.collect();
  }

  static List<String> earlierCheckpoint(Run run) {
    ClassTag<String> strings = ClassTag$.MODULE$.apply(String.class);
    return run.context.sc().checkpointFile(run.input().toString(), strings).toJavaRDD().collect();
  }

  /** Caches one block with a replica, and names the executors that hold it. */
  static List<String> replicas(Run run) {
    BlockManagerMaster master = SparkEnv.get().blockManager().master();
    // An executor is given tasks before it can be given blocks. The driver is in this list too.
    while (master.getStorageStatus().length < 3) {
      LockSupport.parkNanos(50_000_000);
    }
    JavaRDD<String> lines = lines(run).coalesce(1).persist(StorageLevel.MEMORY_ONLY_2());
    lines.count();
    return Stream.of(master.getStorageStatus())
        .filter(executor -> executor.getBlock(new RDDBlockId(lines.id(), 0)).isDefined())
        .map(executor -> executor.blockManagerId().executorId())
        .sorted()
        .collect(toList());
  }

  static void runTaskOnBothExecutors(Run run) {
    Set<String> executors = new HashSet<>();
    while (executors.size() < 2) {
      executors.addAll(
          run.context
              .parallelize(List.of(1, 2), 2)
              .map(n -> SparkEnv.get().executorId())
              .collect());
    }
  }

  private static JavaRDD<Integer> numbers(Run run) {
    return run.context
        .parallelize(List.of(0, LINES / 2), 2)
        .flatMap(first -> IntStream.range(first, first + LINES / 2).iterator());
  }

  private static JavaRDD<String> lines(Run run) {
    return numbers(run).map(RddJobs::line);
  }

  private static String line(int number) {
    return "parcel " + number + " left depot " + number % 17 + " for route " + number * 7919 % 1009;
  }
}
