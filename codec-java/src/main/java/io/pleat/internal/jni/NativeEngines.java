package io.pleat.internal.jni;

/**
 * The native calls that start devices and say what they did. A negative result is a {@link
 * io.pleat.internal.buffer.Status}.
 */
public final class NativeEngines {
  private NativeEngines() {}

  /**
   * Loads a device's library and tests the device, or says how that went in one direction.
   *
   * @param detail gets the start of what the library or the dynamic loader said
   * @return the size of that in the high half, and the number of the cause in the low
   */
  public static native long start(int engine, boolean reading, byte[] detail);

  /** Puts the counters at the start of the array, and returns how many there are. */
  public static native long readCounters(long[] into);

  /**
   * Takes a kind of fallback that has happened and that nobody has taken yet.
   *
   * @return 0 if there is none; else the library's status in the low half, and above it a byte for
   *     the reason and a byte for the engine
   */
  public static native long takeNews();
}
