package io.pleat.internal.buffer;

/**
 * A block could not be compressed or decompressed. A codec does not know where the block lies, so
 * the message is the rest of a sentence that the framing starts: "Pleat block at byte 4 ...".
 */
public class BlockException extends Exception {
  /** Ends what is said of bytes that break their format. */
  public static final String DAMAGED = "; the file or the transfer is damaged";

  private static final long serialVersionUID = 1;

  /** Takes what is said of the block, such as "is malformed". */
  public BlockException(String predicate) {
    super(predicate);
  }
}
