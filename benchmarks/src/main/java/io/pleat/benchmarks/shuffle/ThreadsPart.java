package io.pleat.benchmarks.shuffle;

import io.pleat.benchmarks.race.Race;
import io.pleat.benchmarks.race.Score;
import io.pleat.benchmarks.race.Turn;
import io.pleat.benchmarks.race.Workload;
import io.pleat.benchmarks.report.Figure;
import io.pleat.benchmarks.report.Finding;
import io.pleat.benchmarks.report.Part;
import io.pleat.benchmarks.report.Target;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Two threads that share a codec, against one. lz4 shows what the machine itself allows. */
final class ThreadsPart implements Part {
  private static final List<SparkCodec> CODECS = List.of(SparkCodec.LZ4, SparkCodec.PLEAT);
  private static final int STREAMS = 24;

  private final Race race;
  private final Workload mebibytes;
  private final Target target;

  ThreadsPart(Race race, Workload mebibytes, Target target) {
    this.race = race;
    this.mebibytes = mebibytes;
    this.target = target;
  }

  @Override
  public String title() {
    return "two threads at once, each with " + STREAMS + " streams of 1 MiB of " + mebibytes;
  }

  @Override
  public List<Finding> measure() throws IOException, RunnerException {
    Workload workload = mebibytes.firstStreamRepeated(STREAMS, 1);
    List<List<Turn>> heats = new ArrayList<>();
    for (SparkCodec codec : CODECS) {
      heats.add(List.of(new Turn(codec, workload, 1), new Turn(codec, workload, 2)));
    }
    List<List<Score>> scores = race.run(heats);
    List<Finding> findings = new ArrayList<>();
    for (int c = 0; c < CODECS.size(); c++) {
      String row = CODECS.get(c).toString();
      Figure one = scores.get(c).get(0).roundTrip();
      Figure two = scores.get(c).get(1).roundTrip();
      boolean judged = CODECS.get(c) == SparkCodec.PLEAT;
      findings.add(new Finding(row, "one thread MB/s", one));
      findings.add(new Finding(row, "two threads MB/s", two));
      findings.add(new Finding(row, "two x one", two.over(one), judged ? target : null));
    }
    return findings;
  }
}
