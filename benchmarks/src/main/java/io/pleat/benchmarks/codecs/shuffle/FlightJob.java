package io.pleat.benchmarks.codecs.shuffle;

import java.util.List;
import java.util.Locale;

/** The queries on nycflights13. */
enum FlightJob {
  JOIN_PLANES(Kind.SHUFFLE, "SELECT * FROM flights JOIN planes USING (tailnum)"),
  JOIN_AIRPORTS(Kind.SHUFFLE, "SELECT * FROM flights JOIN airports ON dest = faa"),
  JOIN_AIRLINES(Kind.SHUFFLE, "SELECT * FROM flights JOIN airlines USING (carrier)"),
  JOIN_WEATHER(Kind.SHUFFLE, "SELECT * FROM flights JOIN weather USING (origin, time_hour)"),
  REPARTITION_BY_KEY(Kind.SHUFFLE, "SELECT /*+ REPARTITION(200, flight) */ * FROM flights"),
  REPARTITION_ROUND_ROBIN(Kind.SHUFFLE, "SELECT /*+ REPARTITION(200) */ * FROM flights"),
  SORT_BY_DELAY(Kind.SPILL, "SELECT * FROM flights ORDER BY dep_delay"),
  SORT_BY_PLANE_AND_TIME(Kind.SPILL, "SELECT * FROM flights ORDER BY tailnum, time_hour");

  /** Which bytes a job is run for. */
  enum Kind {
    SHUFFLE,
    SPILL;

    SparkCodec peer() {
      return this == SHUFFLE ? SparkCodec.LZ4 : SparkCodec.ZSTD;
    }

    List<SparkCodec> codecs() {
      return List.of(peer(), SparkCodec.PLEAT);
    }
  }

  final Kind kind;
  final String sql;

  FlightJob(Kind kind, String sql) {
    this.kind = kind;
    this.sql = sql;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
