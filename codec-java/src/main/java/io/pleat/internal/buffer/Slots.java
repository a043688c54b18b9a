package io.pleat.internal.buffer;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Places for spare objects, a few for each core.
 *
 * <p>Each thread starts at a slot of its own, so that it gets an object that is still in its core's
 * cache. No call ever waits.
 */
public final class Slots<T> {
  /** References in 128 bytes, so that no two slots share a pair of cache lines. */
  private static final int SPACING = 32;

  private static final int CORES =
      Integer.highestOneBit(Runtime.getRuntime().availableProcessors());

  private final int count;
  private final AtomicReferenceArray<T> slots;

  /** Starts empty. The number for each core is a power of two. */
  public Slots(int perCore) {
    count = perCore * CORES;
    slots = new AtomicReferenceArray<>(count * SPACING);
  }

  /** Takes an object that no one else holds, or returns null if there is none. */
  public @Nullable T poll() {
    int home = homeSlot();
    for (int step = 0; step < count; step++) {
      int index = index(home + step);
      T spare = slots.get(index);
      if (spare != null && slots.compareAndSet(index, spare, null)) {
        return spare;
      }
    }
    return null;
  }

  /** Keeps the object, unless every slot is full. */
  public void offer(T spare) {
    int home = homeSlot();
    for (int step = 0; step < count; step++) {
      if (slots.compareAndSet(index(home + step), null, spare)) {
        return;
      }
    }
  }

  private static int homeSlot() {
    return (int) Thread.currentThread().getId();
  }

  private int index(int slot) {
    return (slot & (count - 1)) * SPACING;
  }
}
