package io.pleat.benchmarks.codecs;

import static java.util.stream.Collectors.toList;

import io.pleat.benchmarks.harness.race.Contender;
import io.pleat.benchmarks.harness.race.Score;
import io.pleat.benchmarks.harness.report.Figure;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A column of a table of files: what a contender did on one file, alone or against a peer. */
public final class Measure {
  public static final Measure WRITE_SPEED = alone("write MB/s", Score::write);
  public static final Measure READ_SPEED = alone("read MB/s", Score::read);
  public static final Measure ROUND_TRIP_SPEED = alone("round trip MB/s", Score::roundTrip);

  private final String heading;
  private final BiFunction<Score, Function<Contender, Score>, Figure> formula;

  /** A column that is worked out from a contender's score and those of the others in its heat. */
  public Measure(String heading, BiFunction<Score, Function<Contender, Score>, Figure> formula) {
    this.heading = heading;
    this.formula = formula;
  }

  /** The compressed size, as a share of the peer's. */
  public static Measure sizeOver(Contender peer) {
    return against(peer, "size / ", Score::size);
  }

  /** The speed of compressing, as a multiple of the peer's. */
  public static Measure writeOver(Contender peer) {
    return against(peer, "write x ", Score::write);
  }

  /** The speed of decompressing, as a multiple of the peer's. */
  public static Measure readOver(Contender peer) {
    return against(peer, "read x ", Score::read);
  }

  /** The speed of decompressing, as a multiple of that of the peer that suits the file best. */
  public static Measure readOverBestOf(String name, List<? extends Contender> peers) {
    return new Measure(
        "read x " + name,
        (score, heat) ->
            score
                .read()
                .over(Figure.bestOf(peers.stream().map(heat).map(Score::read).collect(toList()))));
  }

  /** The speed of doing both, as a multiple of the peer's. */
  public static Measure roundTripOver(Contender peer) {
    return against(peer, "round trip x ", Score::roundTrip);
  }

  private static Measure alone(String heading, Function<Score, Figure> quantity) {
    return new Measure(heading, (score, heat) -> quantity.apply(score));
  }

  private static Measure against(Contender peer, String prefix, Function<Score, Figure> quantity) {
    return new Measure(
        prefix + peer,
        (score, heat) -> quantity.apply(score).over(quantity.apply(heat.apply(peer))));
  }

  Figure of(Contender contender, Function<Contender, Score> heat) {
    return formula.apply(heat.apply(contender), heat);
  }

  @Override
  public String toString() {
    return heading;
  }
}
