package io.pleat.internal.pleat.rows;

import io.pleat.internal.buffer.Slots;

/** Spare scratch: as many as calls have run at once, up to two for each core. Thread-safe. */
final class ScratchPool {
  /** Scratch grows with the kinds of block that it has seen. Past this size it is dropped. */
  private static final int MAX_BYTES_HELD = 4 << 20;

  private final Slots<Scratch> spares = new Slots<>(/* perCore= */ 2);

  Scratch lease() {
    Scratch spare = spares.poll();
    return spare != null ? spare : new Scratch();
  }

  void release(Scratch scratch) {
    if (scratch.bytesHeld() <= MAX_BYTES_HELD) {
      scratch.reset();
      spares.offer(scratch);
    }
  }
}
