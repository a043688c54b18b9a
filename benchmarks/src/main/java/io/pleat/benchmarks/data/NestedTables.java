package io.pleat.benchmarks.data;

import static io.pleat.benchmarks.data.Dice.decimal;
import static io.pleat.benchmarks.data.Dice.rounded;
import static io.pleat.benchmarks.data.FlatTables.START;
import static io.pleat.benchmarks.data.Table.repeat;
import static io.pleat.benchmarks.data.Table.row;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.Row;

/** Tables with maps, arrays and structs. */
final class NestedTables {
  private NestedTables() {}

  /** Monitoring samples: each pod has its labels, and reports some gauges and a histogram. */
  static Table metrics(Dice dice) {
    return new Table(
        "id BIGINT, time TIMESTAMP, labels MAP<STRING, STRING>, gauges MAP<STRING, DOUBLE>,"
            + " histogram MAP<INT, BIGINT>",
        repeat(6_000, i -> sample(i, dice)));
  }

  private static Row sample(long id, Dice dice) {
    Dice pod = new Dice(dice.below(900));
    String service = new Dice(pod.rank(60)).words(1) + "-api";
    Map<String, String> labels = new LinkedHashMap<>();
    labels.put("service", service);
    labels.put("pod", service + "-" + pod.hex(10));
    labels.put("environment", pod.favourite("production", "staging", "test"));
    for (int extra = pod.below(5); extra > 0; extra--) {
      int key = pod.rank(25);
      labels.put(new Dice(100 + key).words(1), new Dice(1_000L * key + pod.rank(30)).words(1));
    }
    Map<String, Double> gauges = new LinkedHashMap<>();
    for (String gauge : List.of("cpu_percent", "heap_mib", "queue_length", "error_rate", "load")) {
      double usual = pod.logNormal(30, 1.5);
      if (pod.chance(0.7)) {
        gauges.put(gauge, rounded(dice.logNormal(usual, 0.2), 2));
      }
    }
    Map<Integer, Long> histogram = new TreeMap<>();
    for (int request = dice.rank(300); request > 0; request--) {
      histogram.merge(Integer.highestOneBit(1 + (int) dice.logNormal(40, 1)), 1L, Long::sum);
    }
    return row(id, START.plusSeconds(15 * (id / 900)), labels, gauges, histogram);
  }

  /** Orders, each with an address and an array of items. */
  static Table baskets(Dice dice) {
    List<Row> rows = new ArrayList<>();
    for (long i = 0; i < 7_000; i++) {
      int customer = dice.below(200_000);
      Dice city = new Dice(new Dice(customer).rank(2_000));
      rows.add(
          row(
              31_000_000 + i,
              customer,
              row(city.words(1), Integer.toString(10_000 + city.below(89_000) + customer % 20)),
              repeat(1 + dice.rank(12), n -> item(dice)),
              repeat(dice.chance(0.2) ? 1 + dice.rank(3) : 0, n -> "SAVE" + 5 * dice.rank(9))));
    }
    return new Table(
        "id BIGINT, customer INT, address STRUCT<city: STRING, zip: STRING>,"
            + " items ARRAY<STRUCT<product: BIGINT, name: STRING, quantity: INT,"
            + " price: DECIMAL(9,2), discount: DOUBLE>>, coupons ARRAY<STRING>",
        rows);
  }

  private static Row item(Dice dice) {
    Dice product = new Dice(dice.rank(20_000));
    return row(
        4_000_000_000L + product.below(10_000_000),
        product.words(2 + product.below(2)),
        dice.chance(0.7) ? 1 : 2 + dice.rank(10),
        decimal(Math.ceil(product.logNormal(15, 1)) - 0.01, 2),
        dice.sometimes(0.25, (1 + dice.rank(8)) / 20.0));
  }

  /** Vehicle trips with their whole tracks: mostly 3 to 40 KiB a row, and a few over 128 KiB. */
  static Table trips(Dice dice) {
    return new Table(
        "id BIGINT, vehicle STRING, times ARRAY<TIMESTAMP>,"
            + " track ARRAY<STRUCT<latitude: DOUBLE, longitude: DOUBLE>>, speeds ARRAY<INT>,"
            + " notes STRING",
        repeat(220, i -> trip(i, i % 70 == 35 ? 3_200 + dice.below(4_000) : points(dice), dice)));
  }

  private static int points(Dice dice) {
    return 40 + (int) dice.logNormal(180, 0.8);
  }

  private static Row trip(long id, int points, Dice dice) {
    List<Instant> times = new ArrayList<>();
    List<Row> track = new ArrayList<>();
    List<Integer> speeds = new ArrayList<>();
    Instant time = START.plusSeconds(90 * id + dice.below(90));
    double latitude = dice.normal(48.1, 0.3);
    double longitude = dice.normal(11.6, 0.4);
    double heading = dice.normal(0, Math.PI);
    double speed = 0;
    for (int i = 0; i < points; i++) {
      time = time.plusMillis(5_000 + dice.gap(30));
      heading += dice.normal(0, 0.2);
      speed = Math.max(0, 0.95 * speed + dice.normal(2, 7));
      latitude += speed * 1.2e-5 * StrictMath.cos(heading);
      longitude += speed * 1.9e-5 * StrictMath.sin(heading);
      times.add(time);
      track.add(row(rounded(latitude, 6), rounded(longitude, 6)));
      speeds.add((int) speed);
    }
    String notes = dice.sometimes(0.5, dice.words(5 + (int) dice.logNormal(60, 1)));
    return row(id, "VAN-" + (1_000 + dice.below(80)), times, track, speeds, notes);
  }

  /** Embeddings: floats with next to nothing to compress. */
  static Table vectors(Dice dice) {
    return new Table(
        "id BIGINT, vector ARRAY<FLOAT>",
        repeat(4_500, i -> row((long) i, repeat(128, n -> (float) dice.normal(0, 0.09)))));
  }
}
