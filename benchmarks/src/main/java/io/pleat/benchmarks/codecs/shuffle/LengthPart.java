package io.pleat.benchmarks.codecs.shuffle;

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

/** Time per byte as streams grow. The total stays the same, so that caches favour no length. */
final class LengthPart implements Part {
  private static final int TOTAL_MIB = 1024;
  private static final List<Integer> STREAM_MIB = List.of(1, 32, TOTAL_MIB);

  private final Race race;
  private final Workload mebibytes;
  private final Target target;

  LengthPart(Race race, Workload mebibytes, Target target) {
    this.race = race;
    this.mebibytes = mebibytes;
    this.target = target;
  }

  @Override
  public String title() {
    return "1 GiB of " + mebibytes + " through Pleat, in short streams and in long ones";
  }

  @Override
  public List<Finding> measure() throws IOException, RunnerException {
    List<Turn> heat = new ArrayList<>();
    for (int mib : STREAM_MIB) {
      heat.add(new Turn(SparkCodec.PLEAT, mebibytes.firstStreamRepeated(TOTAL_MIB / mib, mib), 1));
    }
    List<Score> scores = race.run(List.of(heat)).get(0);
    Figure shortest = scores.get(0).roundTrip();
    List<Finding> findings = new ArrayList<>();
    for (int i = 0; i < scores.size(); i++) {
      String row = "streams of " + STREAM_MIB.get(i) + " MiB";
      Figure speed = scores.get(i).roundTrip();
      findings.add(new Finding(row, "round trip MB/s", speed));
      if (i > 0) {
        findings.add(new Finding(row, "time per byte / 1 MiB's", shortest.over(speed), target));
      }
    }
    return findings;
  }
}
