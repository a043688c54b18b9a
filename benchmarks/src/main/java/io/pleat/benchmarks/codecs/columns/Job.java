package io.pleat.benchmarks.codecs.columns;

import io.pleat.benchmarks.harness.race.Contender;
import io.pleat.benchmarks.harness.race.Lane;
import io.pleat.benchmarks.harness.race.Timing;
import io.pleat.benchmarks.harness.race.Workload;
import java.io.IOException;
import java.io.Serializable;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A contender that makes its own input. In place of a size, it reports a digest of its result. */
final class Job implements Contender {
  private static final long serialVersionUID = 1;

  /** Makes the input, in the JVM of the race. */
  interface Maker extends Serializable {
    Work make() throws IOException;
  }

  /** What is timed. */
  interface Work {
    /** Returns what then gives the digest, off the clock. */
    LongSupplier run() throws IOException;
  }

  final String name;
  private final int laps;
  private final Maker maker;
  private transient @Nullable Work work;

  Job(String name, int laps, Maker maker) {
    this.name = name;
    this.laps = laps;
    this.maker = maker;
  }

  @Override
  public Timing run(Lane lane, Workload workload, long unused) throws IOException {
    Work ready = work != null ? work : maker.make();
    work = ready;
    long start = System.nanoTime();
    LongSupplier digest = ready.run();
    for (int lap = 1; lap < laps; lap++) {
      digest = ready.run();
    }
    long nanos = (System.nanoTime() - start) / laps;
    return new Timing(1 + Integer.toUnsignedLong(Long.hashCode(digest.getAsLong())), nanos, nanos);
  }

  @Override
  public String toString() {
    return name;
  }
}
