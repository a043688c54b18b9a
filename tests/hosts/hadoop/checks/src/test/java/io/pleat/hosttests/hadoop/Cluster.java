package io.pleat.hosttests.hadoop;

import io.pleat.testkit.Java;
import java.io.File;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Where jobs run: on HDFS and YARN, or in Hadoop's local job runner. */
final class Cluster {
  private static final String JVM_OPTIONS =
      "-Xmx256m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
          + " --add-opens=java.base/java.lang=ALL-UNNAMED";

  private final Configuration conf;
  private final Path root;

  private Cluster(Configuration conf, Path root) {
    this.conf = conf;
    this.root = root;
  }

  static Cluster local(File folder) {
    Configuration conf = confIn(folder);
    conf.set("mapreduce.jobtracker.staging.root.dir", new File(folder, "staging").getPath());
    return new Cluster(conf, new Path(folder.toURI()));
  }

  /** The cluster of {@link Clusters#withHadoop}, in which this JVM runs. */
  static Cluster onYarn(File folder) {
    Configuration jobs = confIn(folder);
    jobs.set("mapreduce.application.classpath", Java.CLASS_PATH.replace(':', ','));
    jobs.set("yarn.app.mapreduce.am.command-opts", JVM_OPTIONS);
    jobs.set("mapreduce.map.java.opts", JVM_OPTIONS);
    jobs.set("mapreduce.reduce.java.opts", JVM_OPTIONS);
    // A job with one reducer then runs in a single container.
    jobs.setBoolean("mapreduce.job.ubertask.enable", true);
    return new Cluster(jobs, new Path(jobs.get("fs.defaultFS") + "/jobs"));
  }

  /** Gives every later job a setting. */
  Cluster with(String key, String value) {
    conf.set(key, value);
    return this;
  }

  Configuration newConf() {
    return new Configuration(conf);
  }

  Path path(String name) {
    return new Path(root, name);
  }

  private static Configuration confIn(File folder) {
    Configuration conf = new Configuration();
    conf.set("hadoop.tmp.dir", new File(folder, "tmp").getPath());
    conf.setInt("mapreduce.client.completion.pollinterval", 100);
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 100);
    return conf;
  }
}
