package io.pleat.internal.frame;

import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * Arrays for the compressed side of a block, leased for that one block.
 *
 * <p>Open streams far outnumber threads, so sharing these halves a stream's memory, and the array
 * is still in the core's cache. Each thread starts at a slot of its own, and no call ever waits. An
 * array that is not given back is simply collected.
 */
final class ScratchPool {
  /** References in 128 bytes, so that no two slots share a pair of cache lines. */
  private static final int SLOT_SPACING = 32;

  private static final int SLOTS =
      4 * Integer.highestOneBit(Runtime.getRuntime().availableProcessors());

  private final AtomicReferenceArray<byte[]> slots =
      new AtomicReferenceArray<>(SLOTS * SLOT_SPACING);
  private final int arraySize;

  ScratchPool(int arraySize) {
    this.arraySize = arraySize;
  }

  /** Returns an array that no one else holds, with whatever its last user left in it. */
  byte[] lease() {
    int home = homeSlot();
    for (int step = 0; step < SLOTS; step++) {
      int index = index(home + step);
      byte[] array = slots.get(index);
      if (array != null && slots.compareAndSet(index, array, null)) {
        return array;
      }
    }
    return new byte[arraySize];
  }

  /** Takes back an array, which the caller must not touch again. */
  void release(byte[] array) {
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
