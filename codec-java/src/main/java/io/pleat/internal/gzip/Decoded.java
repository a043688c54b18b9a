package io.pleat.internal.gzip;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.stream.FrameReader;

/** The array in which a reader decodes its next block, and which it lends to the stream. */
final class Decoded {
  private static final byte[] NO_BYTES = {};

  private final Window in;
  private byte[] array = NO_BYTES;

  Decoded(Window in) {
    this.in = in;
  }

  byte[] array() {
    return array;
  }

  int capacity() {
    return Math.max(0, array.length - FrameReader.SPARE_BYTES);
  }

  /** Makes room for {@code size} bytes, and keeps the first {@code kept}. */
  void reserve(int size, int kept) {
    if (capacity() < size) {
      byte[] old = array;
      array = in.buffers().take(size);
      System.arraycopy(old, 0, array, 0, kept);
      in.buffers().giveBack(old);
    }
  }

  /** Room for a block of this size. */
  Region regionFor(int size) {
    reserve(size, 0);
    return Region.of(array, 0, size);
  }

  void release() {
    in.buffers().giveBack(array);
    array = NO_BYTES;
  }
}
