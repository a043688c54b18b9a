package io.pleat.internal.buffer;

/** One of several blocks that were given to a codec at once could not be decompressed. */
public final class DamagedBlockException extends BlockException {
  private static final long serialVersionUID = 1;

  private final int index;

  /** Takes the block's index in its batch, and the rest of the message's sentence. */
  public DamagedBlockException(int index, String predicate) {
    super(predicate);
    this.index = index;
  }

  /** The block's index in its batch, from 0. */
  public int index() {
    return index;
  }
}
