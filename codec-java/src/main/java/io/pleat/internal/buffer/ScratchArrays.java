package io.pleat.internal.buffer;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Arrays that hold a page or a chunk for a moment. Those up to 4 MiB are recycled. Thread-safe. */
public final class ScratchArrays {
  private static final int SMALLEST_SHIFT = 18;
  private static final int LARGEST_SHIFT = 22;

  private static final List<ArrayPool> POOLS =
      IntStream.rangeClosed(SMALLEST_SHIFT, LARGEST_SHIFT)
          .mapToObj(shift -> new ArrayPool(1 << shift))
          .collect(Collectors.toUnmodifiableList());

  private ScratchArrays() {}

  /** An array of at least this length, with whatever its last user left in it. */
  public static byte[] lease(int length) {
    return length > 1 << LARGEST_SHIFT ? new byte[length] : poolFor(length).lease();
  }

  /** Takes back a leased array, which the caller must not touch again. */
  public static void release(byte[] array) {
    if (array.length <= 1 << LARGEST_SHIFT) {
      poolFor(array.length).release(array);
    }
  }

  private static ArrayPool poolFor(int length) {
    int shift = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(length, 1) - 1);
    return POOLS.get(Math.max(shift - SMALLEST_SHIFT, 0));
  }
}
