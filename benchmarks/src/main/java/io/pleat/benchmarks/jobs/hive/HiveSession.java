package io.pleat.benchmarks.jobs.hive;

import io.pleat.benchmarks.jobs.Meter;
import io.pleat.benchmarks.jobs.Outcome;
import io.pleat.benchmarks.jobs.Place;
import io.pleat.benchmarks.jobs.Setup;
import io.pleat.benchmarks.jobs.mapreduce.MapReduceClient;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.DriverFactory;
import org.apache.hadoop.hive.ql.IDriver;
import org.apache.hadoop.hive.ql.MapRedStats;
import org.apache.hadoop.hive.ql.processors.CommandProcessorException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.util.ClassUtil;

/** Embedded Hive on MapReduce, with a metastore of its own in memory. */
final class HiveSession {
  private final HiveConf conf = new HiveConf(SessionState.class);
  private final SessionState session;

  HiveSession(Setup setup) throws IOException {
    MapReduceClient.apply(setup, conf);
    load("hive.properties");
    conf.set("hive.metastore.warehouse.dir", setup.own("warehouse").toString());
    conf.set("hive.exec.scratchdir", setup.own("scratch").toString());
    conf.set("hive.intermediate.compression.codec", setup.codec().mapOutput());
    if (setup.place() == Place.CLUSTER) {
      // Hive's tasks expect this of Hadoop, and Hadoop 3.5 no longer has it.
      String collections =
          ClassUtil.findContainingJar(
              conf.getClassByNameOrNull("org.apache.commons.collections.CollectionUtils"));
      conf.setAuxJars(MapReduceClient.jars() + "," + Path.of(collections).toUri());
      for (String key : List.of("mapreduce.map.java.opts", "mapreduce.reduce.java.opts")) {
        conf.set(key, conf.get(key, "") + " " + String.join(" ", pleatOptions(setup)));
      }
    } else {
      load("hive-in-process.properties");
    }
    session = new SessionState(conf);
    session.setIsSilent(true);
    SessionState.start(session);
  }

  /** The options that give Pleat the tables in a JVM; none for a stock codec. */
  static List<String> pleatOptions(Setup setup) {
    List<String> options = new ArrayList<>();
    setup.codec().pleatSettings().forEach((key, value) -> options.add("-D" + key + "=" + value));
    if (setup.codec().isPleat()) {
      options.add("-Dpleat.tables=true");
    }
    return options;
  }

  Configuration conf() {
    return conf;
  }

  /** Runs a statement. The outcome has the counters of its jobs, and the hash of its rows. */
  Outcome run(String statement) throws IOException {
    try (IDriver driver = DriverFactory.newDriver(conf)) {
      driver.run(statement);
      List<String> rows = new ArrayList<>();
      for (List<String> batch = new ArrayList<>(); driver.getResults(batch); batch.clear()) {
        rows.addAll(batch);
      }
      Outcome outcome = Outcome.NONE.with(Meter.DIGEST, rows.hashCode());
      for (MapRedStats job : session.getMapRedStats().values()) {
        outcome = outcome.plus(MapReduceClient.outcomeOf(new Counters(job.getCounters())));
      }
      return outcome;
    } catch (CommandProcessorException e) {
      throw new IOException("Hive failed in: " + statement, e);
    }
  }

  void close() throws IOException {
    session.close();
  }

  private void load(String resource) throws IOException {
    Properties settings = new Properties();
    try (InputStream in = HiveSession.class.getResourceAsStream(resource)) {
      settings.load(in);
    }
    settings.stringPropertyNames().forEach(key -> conf.set(key, settings.getProperty(key)));
    // The metastore makes a configuration of its own.
    System.getProperties().putAll(settings);
  }
}
