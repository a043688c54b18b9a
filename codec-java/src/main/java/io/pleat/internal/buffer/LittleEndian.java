package io.pleat.internal.buffer;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes little-endian numbers at any offset in an array, with bounds checks. */
public final class LittleEndian {
  private static final VarHandle SHORT = viewAs(short[].class);
  private static final VarHandle INT = viewAs(int[].class);
  private static final VarHandle LONG = viewAs(long[].class);

  private LittleEndian() {}

  private static VarHandle viewAs(Class<?> type) {
    return MethodHandles.byteArrayViewVarHandle(type, ByteOrder.LITTLE_ENDIAN);
  }

  public static int unsignedShortAt(byte[] bytes, int at) {
    return (short) SHORT.get(bytes, at) & 0xFFFF;
  }

  public static int intAt(byte[] bytes, int at) {
    return (int) INT.get(bytes, at);
  }

  public static long longAt(byte[] bytes, int at) {
    return (long) LONG.get(bytes, at);
  }

  /** Returns the offset after the number. */
  public static int putInt(byte[] bytes, int at, int value) {
    INT.set(bytes, at, value);
    return at + Integer.BYTES;
  }

  public static void putLong(byte[] bytes, int at, long value) {
    LONG.set(bytes, at, value);
  }
}
