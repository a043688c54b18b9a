package io.pleat.benchmarks.codecs.shuffle;

import io.pleat.benchmarks.harness.Readings;
import io.pleat.benchmarks.harness.race.Workload;
import io.pleat.benchmarks.harness.race.Workload.Writes;
import io.pleat.testkit.JvmMemory;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The program that times a task's longest block and weighs what a burst of tasks leaves behind. */
final class BurstProbe {
  static final int PASSES = 3;
  static final String LONGEST = "longest";
  static final String LEFT = "left";

  private static final int THREADS = 64;
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

  private BurstProbe() {}

  /** Takes the rows for the burst, and then the files whose blocks are to be timed. */
  public static void main(String[] args) throws Exception {
    SparkCodec.PLEAT.writer(OutputStream.nullOutputStream()).close();
    Workload burst = Workload.cut(Path.of(args[0]), Integer.MAX_VALUE, Writes.CHUNKS);
    long before = JvmMemory.outsideHeap();
    for (int pass = 1; pass <= PASSES; pass++) {
      Readings.print(outsideHeapAfter(burst) - before, LEFT, pass);
      long longest = 0;
      for (int i = 1; i < args.length; i++) {
        Workload rows = Workload.cut(Path.of(args[i]), Integer.MAX_VALUE, Writes.CHUNKS);
        longest = Math.max(longest, longestWrite(rows));
      }
      Readings.print(longest, LONGEST, pass);
    }
  }

  /** Weighs the JVM while the threads are idle but alive, as an executor's are. */
  private static long outsideHeapAfter(Workload rows) throws Exception {
    CyclicBarrier together = new CyclicBarrier(THREADS);
    Callable<Long> task =
        () -> {
          together.await();
          return longestWrite(rows);
        };
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try {
      for (Future<Long> ended : threads.invokeAll(Collections.nCopies(THREADS, task))) {
        ended.get();
      }
      return JvmMemory.outsideHeap();
    } finally {
      threads.shutdown();
    }
  }

  /** Writes the rows as a new task, and returns the CPU time of the write that took longest. */
  private static long longestWrite(Workload rows) throws IOException {
    long[] longest = {0};
    Task task = new Task().enter();
    try (task;
        OutputStream timed =
            new FilterOutputStream(SparkCodec.PLEAT.writer(OutputStream.nullOutputStream())) {
              @Override
              public void write(byte[] bytes, int offset, int length) throws IOException {
                long start = CLOCK.getCurrentThreadCpuTime();
                out.write(bytes, offset, length);
                longest[0] = Math.max(longest[0], CLOCK.getCurrentThreadCpuTime() - start);
              }
            }) {
      rows.write(0, timed);
    }
    return longest[0];
  }
}
