package io.pleat.benchmarks.codecs;

import io.pleat.benchmarks.harness.race.Contender;
import io.pleat.benchmarks.harness.race.Race;
import io.pleat.benchmarks.harness.race.Score;
import io.pleat.benchmarks.harness.race.Turn;
import io.pleat.benchmarks.harness.race.Workload;
import io.pleat.benchmarks.harness.report.Figure;
import io.pleat.benchmarks.harness.report.Finding;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.harness.report.Target;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Two threads that share a codec, against one. A peer shows what the machine itself allows. */
public final class ThreadsPart implements Part {
  private final Race race;
  private final Workload workload;
  private final Contender peer;
  private final List<Contender> codecs = new ArrayList<>();
  private final Target target;

  /** Judges each of {@code pleat} by {@code target}. */
  public ThreadsPart(
      Race race, Workload workload, Contender peer, List<Contender> pleat, Target target) {
    this.race = race;
    this.workload = workload;
    this.peer = peer;
    this.target = target;
    codecs.add(peer);
    codecs.addAll(pleat);
  }

  @Override
  public String title() {
    return "two threads at once, each with " + (workload.size() >> 20) + " MiB of " + workload;
  }

  @Override
  public List<Finding> measure() throws IOException, RunnerException {
    List<List<Turn>> heats = new ArrayList<>();
    for (Contender codec : codecs) {
      heats.add(List.of(new Turn(codec, workload, 1), new Turn(codec, workload, 2)));
    }
    List<List<Score>> scores = race.run(heats);
    List<Finding> findings = new ArrayList<>();
    for (int c = 0; c < codecs.size(); c++) {
      String row = codecs.get(c).toString();
      Figure one = scores.get(c).get(0).roundTrip();
      Figure two = scores.get(c).get(1).roundTrip();
      boolean judged = !codecs.get(c).equals(peer);
      findings.add(new Finding(row, "one thread MB/s", one));
      findings.add(new Finding(row, "two threads MB/s", two));
      findings.add(new Finding(row, "two x one", two.over(one), judged ? target : null));
    }
    return findings;
  }
}
