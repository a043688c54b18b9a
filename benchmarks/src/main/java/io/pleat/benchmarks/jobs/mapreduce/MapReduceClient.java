package io.pleat.benchmarks.jobs.mapreduce;

import io.pleat.benchmarks.harness.Folders;
import io.pleat.benchmarks.jobs.Codec;
import io.pleat.benchmarks.jobs.Host;
import io.pleat.benchmarks.jobs.HostMain;
import io.pleat.benchmarks.jobs.Meter;
import io.pleat.benchmarks.jobs.Outcome;
import io.pleat.benchmarks.jobs.Place;
import io.pleat.benchmarks.jobs.Setup;
import io.pleat.testkit.Java;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskCounter;

/** What the hosts that run MapReduce jobs have in common. */
public final class MapReduceClient {
  private static final int POLL_MILLIS = 20;

  private MapReduceClient() {}

  /** The command that starts a host on the jars of its suite. */
  public static List<String> command(
      Class<? extends Host> host, Setup setup, List<String> options) {
    List<String> jars = new ArrayList<>(List.of("lib/hadoop-mapreduce-examples.jar"));
    if (setup.codec() == Codec.ZSTD) {
      jars.addAll(List.of("benchmarks.jar", "deflate-peers/zstd-jni.jar"));
    }
    String site = setup.place() == Place.DISK ? "" : Folders.provided("site") + ":";
    return Java.command("-Xms2g", "-Xmx2g", "-XX:+UseParallelGC", Java.OPENS_FOR_HIVE, options)
        .add("-Djava.io.tmpdir=" + Folders.scratch(), "-Dbench.jars=" + Folders.jobJars(jars))
        .add("-cp", site + Folders.classPath() + ":" + Folders.provided("host"))
        .add(HostMain.class, setup.arguments(host))
        .words();
  }

  /** Turns the codec on for input, map output and output. */
  public static void apply(Setup setup, Configuration conf) {
    Codec codec = setup.codec();
    codec.pleatSettings().forEach(conf::set);
    conf.set("io.compression.codecs", codec.files());
    conf.setBoolean("mapreduce.map.output.compress", true);
    conf.set("mapreduce.map.output.compress.codec", codec.mapOutput());
    conf.setBoolean("mapreduce.output.fileoutputformat.compress", true);
    conf.set("mapreduce.output.fileoutputformat.compress.codec", codec.files());
    conf.setInt("mapreduce.client.completion.pollinterval", POLL_MILLIS);
    if (setup.place() != Place.CLUSTER) {
      int cores = Runtime.getRuntime().availableProcessors();
      conf.setInt("mapreduce.local.map.tasks.maximum", cores);
      conf.setInt("mapreduce.local.reduce.tasks.maximum", cores);
      // Each task that is a thread would take the whole heap for its own.
      conf.setLong("mapreduce.reduce.memory.totalbytes", (1L << 30) / cores);
      conf.setInt("io.file.buffer.size", 64 << 10);
      String work = Path.of("").toAbsolutePath().toString();
      conf.set("hadoop.tmp.dir", work);
      conf.set("mapreduce.jobtracker.staging.root.dir", work + "/staging");
    }
  }

  /** In a host: the jars that its tasks need. */
  public static String jars() {
    return Folders.provided("jars");
  }

  /** The CPU time and the map output of a job. */
  public static Outcome outcomeOf(Counters counters) {
    long millis = counters.findCounter(TaskCounter.CPU_MILLISECONDS).getValue();
    return Outcome.NONE
        .with(Meter.CPU_NANOS, TimeUnit.MILLISECONDS.toNanos(millis))
        .with(
            Meter.SHUFFLED_BYTES,
            counters.findCounter(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES).getValue());
  }
}
