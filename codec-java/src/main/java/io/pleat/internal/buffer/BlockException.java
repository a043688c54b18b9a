package io.pleat.internal.buffer;

/**
 * A block could not be compressed or decompressed. A codec does not know where the block lies, so
 * the message is the rest of a sentence that the framing starts: "Pleat block at byte 4 ...".
 */
public class BlockException extends Exception {
  /** The end of every message about malformed data. */
  public static final String DAMAGED = "; the file or the transfer is damaged";

  private static final long serialVersionUID = 1;

  /** Takes the rest of the sentence, such as "is malformed". */
  public BlockException(String predicate) {
    super(predicate);
  }
}
