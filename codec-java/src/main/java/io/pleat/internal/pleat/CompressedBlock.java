package io.pleat.internal.pleat;

/** The sizes of a block that was just compressed. */
public final class CompressedBlock {
  private final int rawSize;
  private final int bodySize;

  CompressedBlock(int rawSize, int bodySize) {
    this.rawSize = rawSize;
    this.bodySize = bodySize;
  }

  /** How much of the input the block holds. */
  public int rawSize() {
    return rawSize;
  }

  /** How many bytes it became. */
  public int bodySize() {
    return bodySize;
  }
}
