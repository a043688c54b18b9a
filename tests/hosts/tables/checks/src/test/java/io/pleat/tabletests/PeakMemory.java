package io.pleat.tabletests;

import io.pleat.testkit.JvmMemory;
import java.io.IOException;

/** The most that this JVM has held at several weighings, in the heap and outside it. */
final class PeakMemory {
  private long heap;
  private long outside;

  void weigh() throws IOException {
    heap = Math.max(heap, JvmMemory.liveHeap());
    outside = Math.max(outside, JvmMemory.outsideHeap());
  }

  /** Asserts that neither is more than 5% above the earlier peak. */
  void assertLevelWith(PeakMemory earlier, String name) {
    if (heap > earlier.heap * 105 / 100 || outside > earlier.outside * 105 / 100) {
      throw new AssertionError("Memory grew in " + name + ": from " + earlier + " to " + this);
    }
  }

  @Override
  public String toString() {
    return (heap >> 10) + " KiB of heap and " + (outside >> 10) + " KiB outside";
  }
}
