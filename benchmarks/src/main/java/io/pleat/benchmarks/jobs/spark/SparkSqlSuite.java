package io.pleat.benchmarks.jobs.spark;

import static java.util.stream.Collectors.toList;

import io.pleat.benchmarks.harness.Suite;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.jobs.Choices;
import io.pleat.benchmarks.jobs.Codec;
import io.pleat.benchmarks.jobs.JobPart;
import io.pleat.benchmarks.jobs.Meter;
import io.pleat.benchmarks.jobs.Outcome;
import io.pleat.benchmarks.jobs.Pace;
import io.pleat.benchmarks.jobs.Place;
import io.pleat.benchmarks.jobs.Row;
import io.pleat.benchmarks.jobs.WarehouseFiles;
import io.pleat.benchmarks.jobs.warehouse.Query;
import io.pleat.benchmarks.jobs.warehouse.Warehouse;
import io.pleat.testkit.Spark;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;

/** Races Spark's shuffle codecs in Spark SQL. */
public final class SparkSqlSuite implements Suite {
  private static final double LESS_TIME = 15;

  @Override
  public Map<String, Callable<Part>> parts() {
    Map<String, Callable<Part>> parts = new LinkedHashMap<>();
    for (Place place : Choices.places()) {
      parts.put("sql-" + place, () -> queries(place));
      parts.put("repartition-" + place, () -> repartition(place));
    }
    return parts;
  }

  @Override
  public String peers() {
    return "Spark " + org.apache.spark.package$.MODULE$.SPARK_VERSION();
  }

  /** The warehouse's queries. */
  private static Part queries(Place place) {
    List<String> queries = Warehouse.queries().stream().map(Query::name).collect(toList());
    Row shuffling = new Row("SQL that shuffles", queries).where(SparkSqlSuite::shuffles);
    return new JobPart(
        "The queries in Spark SQL",
        place,
        shuffleCodecs(),
        setup ->
            SparkSubmit.command(
                SqlHost.class,
                setup,
                "--driver-java-options",
                Spark.javaOptions(List.of(WarehouseFiles.option(setup)))),
        List.of(new Row("SQL queries", queries), judgedIf(place == Place.LINK, shuffling)),
        new Pace(1, 2));
  }

  /** A repartition of TPC-H's lineitem. */
  private static Part repartition(Place place) {
    Row row = new Row(SqlHost.REPARTITION);
    return new JobPart(
        "A repartition of lineitem in Spark SQL",
        place,
        shuffleCodecs(),
        setup -> SparkSubmit.command(SqlHost.class, setup),
        List.of(judgedIf(place == Place.DISK, row)),
        new Pace(1, 3));
  }

  /** The target is against the best stock codec, so it takes them all. */
  private static Row judgedIf(boolean hasTarget, Row row) {
    return hasTarget && Choices.isFull() ? row.lessTimeThanAny(LESS_TIME) : row;
  }

  /** Every query shuffles something; these, at least a quarter as much as they read. */
  private static boolean shuffles(Outcome outcome) {
    return 4 * outcome.get(Meter.SHUFFLED_BYTES) >= outcome.get(Meter.SCANNED_BYTES);
  }

  private static Set<Codec> shuffleCodecs() {
    Set<Codec> codecs = Choices.codecs();
    if (codecs.remove(Codec.GZIP)) {
      System.out.println("Skipping gzip: Spark cannot shuffle with it");
    }
    return codecs;
  }
}
