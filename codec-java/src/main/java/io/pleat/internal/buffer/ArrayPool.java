package io.pleat.internal.buffer;

/** Spare arrays of one length. One that is not given back is simply collected. Thread-safe. */
public final class ArrayPool {
  private final Slots<byte[]> spares = new Slots<>(/* perCore= */ 4);
  private final int arrayLength;

  /** Starts empty. */
  public ArrayPool(int arrayLength) {
    this.arrayLength = arrayLength;
  }

  public int arrayLength() {
    return arrayLength;
  }

  /** Returns an array that no one else holds, with whatever its last user left in it. */
  public byte[] lease() {
    byte[] spare = spares.poll();
    return spare != null ? spare : new byte[arrayLength];
  }

  /** Takes back an array, which the caller must not touch again. */
  public void release(byte[] array) {
    spares.offer(array);
  }
}
