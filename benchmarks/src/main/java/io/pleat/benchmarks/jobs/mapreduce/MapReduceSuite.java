package io.pleat.benchmarks.jobs.mapreduce;

import io.pleat.benchmarks.harness.Suite;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.jobs.Choices;
import io.pleat.benchmarks.jobs.JobPart;
import io.pleat.benchmarks.jobs.Pace;
import io.pleat.benchmarks.jobs.Place;
import io.pleat.benchmarks.jobs.Row;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.hadoop.util.VersionInfo;

/** RandomTextWriter, Sort and TeraSort. */
public final class MapReduceSuite implements Suite {
  private static final int PASSES = 3;

  @Override
  public Map<String, Callable<Part>> parts() {
    Map<String, Callable<Part>> parts = new LinkedHashMap<>();
    Choices.places().forEach(place -> parts.put("jobs-" + place, () -> part(place)));
    return parts;
  }

  private static Part part(Place place) {
    return new JobPart(
        "Hadoop's example jobs",
        place,
        Choices.codecs(),
        setup -> MapReduceClient.command(MapReduceHost.class, setup, List.of()),
        List.of(
            new Row(MapReduceHost.WRITER).lessTime(7.29).fewerBytes(7.5),
            new Row(MapReduceHost.SORT).lessTime(4.40).fewerBytes(8),
            new Row(MapReduceHost.TERASORT).noSlower()),
        // In YARN every task is a new JVM.
        new Pace(place == Place.DISK ? 1 : 0, PASSES));
  }

  @Override
  public String peers() {
    return "Hadoop " + VersionInfo.getVersion();
  }
}
