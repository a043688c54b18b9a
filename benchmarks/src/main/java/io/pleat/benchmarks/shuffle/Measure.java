package io.pleat.benchmarks.shuffle;

import io.pleat.benchmarks.race.Score;
import io.pleat.benchmarks.report.Figure;
import java.util.function.Function;

/** The columns of a table of files: one codec's score against a peer's on the same file. */
enum Measure {
  SIZE_OF_LZ4("size / lz4"),
  SIZE_OF_ZSTD("size / zstd"),
  ROUND_TRIP("round trip x lz4"),
  WRITE("write x lz4"),
  READ("read x lz4"),
  SPEED("round trip MB/s");

  private final String heading;

  Measure(String heading) {
    this.heading = heading;
  }

  Figure of(SparkCodec codec, Function<SparkCodec, Score> scores) {
    Score score = scores.apply(codec);
    Score lz4 = scores.apply(SparkCodec.LZ4);
    switch (this) {
      case SIZE_OF_LZ4:
        return score.size().over(lz4.size());
      case SIZE_OF_ZSTD:
        return score.size().over(scores.apply(SparkCodec.ZSTD).size());
      case ROUND_TRIP:
        return score.roundTrip().over(lz4.roundTrip());
      case WRITE:
        return score.write().over(lz4.write());
      case READ:
        return score.read().over(lz4.read());
      case SPEED:
        return score.roundTrip();
    }
    throw new AssertionError(this);
  }

  @Override
  public String toString() {
    return heading;
  }
}
