package io.pleat.benchmarks.harness.race;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One run of JMH in a forked JVM, whose benchmark follows a schedule. */
public final class Fork {
  private Fork() {}

  /**
   * Returns the iterations that count. The benchmark finds the schedule by its parameter {@code
   * scheduleFile}, which names a file in {@code folder}.
   */
  public static Collection<IterationResult> run(
      ChainedOptionsBuilder options, Serializable schedule, Path folder, ForkOutput output)
      throws IOException, RunnerException {
    Path file = folder.resolve("schedule");
    try (ObjectOutputStream out =
        new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.writeObject(schedule);
    }
    try (output) {
      return new Runner(
              options
                  .param("scheduleFile", file.toString())
                  .forks(1)
                  .shouldFailOnError(true)
                  .build(),
              OutputFormatFactory.createFormatInstance(output, VerboseMode.NORMAL))
          .runSingle()
          .getBenchmarkResults()
          .iterator()
          .next()
          .getIterationResults();
    } finally {
      Files.delete(file);
    }
  }

  /** Reads the schedule, in the forked JVM. */
  public static <T> T schedule(String file, Class<T> type)
      throws IOException, ClassNotFoundException {
    try (ObjectInputStream in =
        new ObjectInputStream(new BufferedInputStream(Files.newInputStream(Path.of(file))))) {
      return type.cast(in.readObject());
    }
  }

  /** The value of one of the benchmark's auxiliary counters. */
  public static long counter(IterationResult iteration, String name) {
    Result<?> result = iteration.getSecondaryResults().get(name);
    if (result == null) {
      throw new IllegalStateException("JMH did not report the counter " + name);
    }
    return (long) result.getScore();
  }
}
