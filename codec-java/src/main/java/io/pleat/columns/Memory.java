package io.pleat.columns;

import io.pleat.internal.buffer.Region;
import java.nio.ByteBuffer;
import java.nio.ReadOnlyBufferException;

/** Where a column or a mask starts, as the native library takes it. Immutable. */
final class Memory {
  private static final int KIND_SHIFT = 56;
  private static final long DIRECT_BUFFER = 6;

  final Object base;
  final long place;
  private final boolean isReadOnly;

  private Memory(Object base, long place, boolean isReadOnly) {
    this.base = base;
    this.place = place;
    this.isReadOnly = isReadOnly;
  }

  static Memory ofArray(Object array, ValueType elements) {
    return new Memory(array, (long) elements.code << KIND_SHIFT, false);
  }

  static Memory of(ByteBuffer buffer) {
    Region region = Region.toRead(buffer);
    long kind = buffer.isDirect() ? DIRECT_BUFFER : ValueType.INT8.code;
    return new Memory(region.base(), kind << KIND_SHIFT | region.offset(), buffer.isReadOnly());
  }

  /** How many bytes into its base a place lies. */
  static long offsetOf(long place) {
    return place & ((1L << KIND_SHIFT) - 1);
  }

  boolean isOnHeap() {
    return place >>> KIND_SHIFT != DIRECT_BUFFER;
  }

  Memory skip(long bytes) {
    return new Memory(base, place + bytes, isReadOnly);
  }

  void requireWritable() {
    if (isReadOnly) {
      throw new ReadOnlyBufferException();
    }
  }
}
