package io.pleat.internal.buffer;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Keeps a few objects for each core, of a kind that is expensive to make. One that is not given
 * back is simply collected. Thread-safe, and no call ever waits.
 *
 * <p>Each thread starts its search at a slot of its own, so that it tends to get an object that is
 * still in its core's cache.
 */
public final class Pool<T> {
  /** References in 128 bytes, so that no two slots share a pair of cache lines. */
  private static final int SPACING = 32;

  private static final int CORES =
      Integer.highestOneBit(Runtime.getRuntime().availableProcessors());

  private final int count;
  private final AtomicReferenceArray<T> slots;
  private final Supplier<T> maker;
  private final Consumer<T> disposer;

  /** Starts empty. The number for each core is a power of two. */
  public Pool(int perCore, Supplier<T> maker) {
    this(perCore, maker, unused -> {});
  }

  /** The same, and an object for which the pool has no room goes to the disposer. */
  public Pool(int perCore, Supplier<T> maker, Consumer<T> disposer) {
    count = perCore * CORES;
    slots = new AtomicReferenceArray<>(count * SPACING);
    this.maker = maker;
    this.disposer = disposer;
  }

  /** Returns an object that no one else holds, as its last user left it. */
  public T lease() {
    int home = homeSlot();
    for (int step = 0; step < count; step++) {
      int index = index(home + step);
      T spare = slots.get(index);
      if (spare != null && slots.compareAndSet(index, spare, null)) {
        return spare;
      }
    }
    return maker.get();
  }

  /** Takes back an object, which the caller must not touch again. */
  public void release(T used) {
    int home = homeSlot();
    for (int step = 0; step < count; step++) {
      if (slots.compareAndSet(index(home + step), null, used)) {
        return;
      }
    }
    disposer.accept(used);
  }

  private static int homeSlot() {
    return (int) Thread.currentThread().getId();
  }

  private int index(int slot) {
    return (slot & (count - 1)) * SPACING;
  }
}
