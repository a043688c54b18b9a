package io.pleat.benchmarks.harness.race;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Runs heats in a fresh JVM. A heat is the turns that are to be compared, such as every codec on
 * one file. A pass goes through the heats and runs each for some rounds; a turn's best round is its
 * sample of that pass, unless the race is {@link #averaging}. Passes that warm the JVM up are not
 * counted.
 */
public final class Race {
  private final Path folder;
  private final int warmUps;
  private final int passes;
  private final int rounds;
  private final Function<List<Timing>, Timing> sampleOfRounds;

  /** A race that keeps its schedule in {@code folder}. */
  public Race(Path folder, int passes, int rounds) {
    this(folder, 1, passes, rounds, Timing::bestOf);
  }

  private Race(
      Path folder,
      int warmUps,
      int passes,
      int rounds,
      Function<List<Timing>, Timing> sampleOfRounds) {
    this.folder = folder;
    this.warmUps = warmUps;
    this.passes = passes;
    this.rounds = rounds;
    this.sampleOfRounds = sampleOfRounds;
  }

  /**
   * This race with the mean of a turn's rounds as its sample. Short turns in many rounds then share
   * a machine's fast and slow moments evenly, and a codec that learns pays for its first rounds.
   */
  public Race averaging() {
    return new Race(folder, warmUps, passes, rounds, Timing::meanOf);
  }

  /**
   * This race with more than one pass to warm up. Where a file is a single stream, it takes
   * hundreds of files before the code that runs once for each is compiled.
   */
  public Race after(int warmUpPasses) {
    return new Race(folder, warmUpPasses, passes, rounds, sampleOfRounds);
  }

  /** Returns the scores in the order of the heats and their turns. */
  public List<List<Score>> run(List<List<Turn>> heats) throws IOException, RunnerException {
    List<Turn> schedule = new ArrayList<>();
    for (int h = 0; h < heats.size(); h++) {
      for (int round = 0; round < rounds; round++) {
        // The order rotates, so that no contender always meets a file first and in a cold cache.
        List<Turn> order = new ArrayList<>(heats.get(h));
        Collections.rotate(order, -(h + round));
        schedule.addAll(order);
      }
    }
    Iterator<IterationResult> iterations = runJmh(schedule).iterator();
    Map<Turn, List<Timing>> samples = new HashMap<>();
    for (int pass = 0; pass < passes; pass++) {
      Map<Turn, List<Timing>> timings = new HashMap<>();
      schedule.forEach(turn -> add(timings, turn, timing(iterations.next())));
      timings.forEach((turn, ofRounds) -> add(samples, turn, sampleOfRounds.apply(ofRounds)));
    }
    List<List<Score>> scores = new ArrayList<>();
    for (List<Turn> heat : heats) {
      List<Score> heatScores = new ArrayList<>();
      heat.forEach(turn -> heatScores.add(new Score(turn, samples.getOrDefault(turn, List.of()))));
      scores.add(heatScores);
    }
    return scores;
  }

  private static void add(Map<Turn, List<Timing>> lists, Turn turn, Timing timing) {
    lists.computeIfAbsent(turn, key -> new ArrayList<>()).add(timing);
  }

  private Collection<IterationResult> runJmh(List<Turn> schedule)
      throws IOException, RunnerException {
    return Fork.run(
        new OptionsBuilder()
            .include(TurnBenchmark.class.getName())
            .warmupIterations(warmUps * schedule.size())
            .measurementIterations(passes * schedule.size())
            // Or the codec that allocates most would pay for the heap's first page faults.
            .jvmArgsAppend("-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch"),
        schedule.toArray(new Turn[0]),
        folder,
        new Progress((warmUps + passes) * schedule.size()));
  }

  private static Timing timing(IterationResult iteration) {
    return new Timing(
        Fork.counter(iteration, "compressedBytes"),
        Fork.counter(iteration, "writeNanos"),
        Fork.counter(iteration, "readNanos"));
  }
}
