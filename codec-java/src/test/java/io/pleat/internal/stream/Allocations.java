package io.pleat.internal.stream;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;

/** Counts the heap bytes that some work allocates. */
public final class Allocations {
  /** Work that can be repeated. */
  public interface Work {
    void run() throws IOException;
  }

  private Allocations() {}

  /** Counts a second run, because the first also loads classes and fills pools. */
  public static long of(Work work) throws IOException {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long thread = Thread.currentThread().getId();
    work.run();
    long before = threads.getThreadAllocatedBytes(thread);
    work.run();
    return threads.getThreadAllocatedBytes(thread) - before;
  }
}
