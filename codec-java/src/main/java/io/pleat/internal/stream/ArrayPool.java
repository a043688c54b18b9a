package io.pleat.internal.stream;

import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * Spare arrays of one length, a few for each core.
 *
 * <p>Each thread starts at a slot of its own, so that it gets an array that is still in its core's
 * cache. No call ever waits. An array that is not given back is simply collected.
 */
public final class ArrayPool {
  /** References in 128 bytes, so that no two slots share a pair of cache lines. */
  private static final int SLOT_SPACING = 32;

  private static final int SLOTS =
      4 * Integer.highestOneBit(Runtime.getRuntime().availableProcessors());

  private final AtomicReferenceArray<byte[]> slots =
      new AtomicReferenceArray<>(SLOTS * SLOT_SPACING);
  private final int arrayLength;

  /** Starts empty. */
  public ArrayPool(int arrayLength) {
    this.arrayLength = arrayLength;
  }

  int arrayLength() {
    return arrayLength;
  }

  /** Returns an array that no one else holds, with whatever its last user left in it. */
  public byte[] lease() {
    int home = homeSlot();
    for (int step = 0; step < SLOTS; step++) {
      int index = index(home + step);
      byte[] array = slots.get(index);
      if (array != null && slots.compareAndSet(index, array, null)) {
        return array;
      }
    }
    return new byte[arrayLength];
  }

  /** Takes back an array, which the caller must not touch again. */
  public void release(byte[] array) {
    int home = homeSlot();
    for (int step = 0; step < SLOTS; step++) {
      if (slots.compareAndSet(index(home + step), null, array)) {
        return;
      }
    }
  }

  private static int homeSlot() {
    return (int) Thread.currentThread().getId();
  }

  private static int index(int slot) {
    return (slot & (SLOTS - 1)) * SLOT_SPACING;
  }
}
