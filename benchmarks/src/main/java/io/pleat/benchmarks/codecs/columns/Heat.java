package io.pleat.benchmarks.codecs.columns;

import io.pleat.benchmarks.harness.Folders;
import io.pleat.benchmarks.harness.race.Race;
import io.pleat.benchmarks.harness.race.Score;
import io.pleat.benchmarks.harness.race.Turn;
import io.pleat.benchmarks.harness.race.Workload;
import io.pleat.benchmarks.harness.report.Figure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.RunnerException;

/** Jobs that do the same work on the same rows, Pleat's first, and how fast each was. */
final class Heat {
  private static final int PASSES = 5;
  private static final int ROUNDS = 3;

  final String name;
  private final int rows;
  private final List<Job> jobs;
  private List<Score> scores = List.of();

  Heat(String name, int rows, Job... jobs) {
    this.name = name;
    this.rows = rows;
    this.jobs = List.of(jobs);
  }

  /** Runs the heats, and fails if the jobs of one differ in their results. */
  static void race(List<Heat> heats) throws IOException, RunnerException {
    // With one byte to a run, a score's MB/s are runs in a microsecond.
    Workload unit = Workload.ofBlocks("one run", List.of(new byte[1]));
    List<List<Turn>> turns = new ArrayList<>();
    for (Heat heat : heats) {
      turns.add(heat.jobs.stream().map(job -> new Turn(job, unit, 1)).collect(Collectors.toList()));
    }
    List<List<Score>> scores = new Race(Folders.scratch(), PASSES, ROUNDS).run(turns);
    for (int h = 0; h < heats.size(); h++) {
      Heat heat = heats.get(h);
      heat.scores = scores.get(h);
      if (heat.scores.stream().map(score -> Math.round(score.size().value())).distinct().count()
          > 1) {
        throw new IllegalStateException(heat.jobs + " differ in their results for " + heat.name);
      }
    }
  }

  /** Pleat's speed, as a multiple of that of a job, counted from Pleat's at 0. */
  Figure speedOver(int job) {
    return scores.get(0).read().over(scores.get(job).read());
  }

  /** The same for the fastest of the other jobs. */
  Figure speedOverBest() {
    return scores
        .get(0)
        .read()
        .over(Figure.bestOf(scores.stream().skip(1).map(Score::read).collect(Collectors.toList())));
  }

  Figure nanosPerRow(int job) {
    return Figure.of(1e3 / rows / scores.get(job).read().value());
  }
}
