package io.pleat.internal.buffer;

/** Copies a range of a direct buffer to the heap and back, for code that takes only arrays. */
public final class OnHeap {
  private OnHeap() {}

  /** The range itself if it is of an array, else a copy. */
  public static Region toRead(Region region) {
    return toWrite(region, region.length());
  }

  /** The same, but a copy has only the first {@code kept} bytes. {@link #writeBack} must follow. */
  public static Region toWrite(Region region, int kept) {
    if (region.base() instanceof byte[]) {
      return region;
    }
    byte[] copy = new byte[region.length()];
    region.asBuffer().get(copy, 0, kept);
    return Region.of(copy);
  }

  public static void writeBack(Region standIn, Region region, int from, int size) {
    if (!(region.base() instanceof byte[])) {
      region.skip(from).asBuffer().put(array(standIn), from, size);
    }
  }

  public static byte[] array(Region onHeap) {
    return (byte[]) onHeap.base();
  }
}
