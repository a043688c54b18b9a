package io.pleat.internal.lz4;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** The 32-bit fields of headers, at any alignment. */
final class Words {
  private static final VarHandle LITTLE_ENDIAN =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private Words() {}

  static int littleEndian(byte[] bytes, int at) {
    return (int) LITTLE_ENDIAN.get(bytes, at);
  }

  /** Returns the offset after the field. */
  static int putLittleEndian(byte[] bytes, int at, int value) {
    LITTLE_ENDIAN.set(bytes, at, value);
    return at + Integer.BYTES;
  }

  /** Returns the offset after the field. */
  static int putBigEndian(byte[] bytes, int at, int value) {
    return putLittleEndian(bytes, at, Integer.reverseBytes(value));
  }
}
