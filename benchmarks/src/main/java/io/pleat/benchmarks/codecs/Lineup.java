package io.pleat.benchmarks.codecs;

import io.pleat.benchmarks.harness.race.Contender;
import io.pleat.benchmarks.harness.report.Target;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Who races, what is shown of each, and what is asked of Pleat's entries. */
public final class Lineup {
  final List<Contender> contenders;
  final List<Measure> measures;
  final Map<Contender, Map<Measure, Target>> targets;

  /** The rows and columns of a table, as yet without targets. */
  public Lineup(List<? extends Contender> contenders, List<Measure> measures) {
    this(contenders, measures, Map.of());
  }

  private Lineup(
      List<? extends Contender> contenders,
      List<Measure> measures,
      Map<Contender, Map<Measure, Target>> targets) {
    this.contenders = List.copyOf(contenders);
    this.measures = List.copyOf(measures);
    this.targets = Map.copyOf(targets);
  }

  /** This lineup with targets for one of its contenders, in some of its columns. */
  public Lineup expecting(Contender contender, Map<Measure, Target> limits) {
    if (!contenders.contains(contender) || !measures.containsAll(limits.keySet())) {
      throw new IllegalArgumentException(
          "The table has no cell in which to judge " + contender + " by " + limits);
    }
    Map<Contender, Map<Measure, Target>> more = new HashMap<>(targets);
    more.put(contender, Map.copyOf(limits));
    return new Lineup(contenders, measures, more);
  }
}
