package io.pleat.internal.gzip;

/** A whole deflate stream among other bytes, and what it must decode to. */
public final class CheckedBlock {
  private final int offset;
  private final int size;
  private final int rawSize;
  private final int crc32;

  /** The stream must take exactly {@code size} bytes from {@code offset}. */
  public CheckedBlock(int offset, int size, int rawSize, int crc32) {
    this.offset = offset;
    this.size = size;
    this.rawSize = rawSize;
    this.crc32 = crc32;
  }

  /** Where the stream starts. */
  public int offset() {
    return offset;
  }

  /** How many bytes it takes. */
  public int size() {
    return size;
  }

  /** How many bytes it decodes to. */
  public int rawSize() {
    return rawSize;
  }

  /** The CRC-32 of those. */
  public int crc32() {
    return crc32;
  }
}
