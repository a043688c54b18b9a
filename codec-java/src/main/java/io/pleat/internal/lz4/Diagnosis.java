package io.pleat.internal.lz4;

import static io.pleat.internal.buffer.BlockException.DAMAGED;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.stream.Signatures;
import io.pleat.internal.stream.Source;
import java.io.IOException;

/** Words a reader's errors: which format, at which byte, and the likely cause. */
final class Diagnosis {

  private final String format;
  private final Window window;

  Diagnosis(String format, Window window) {
    this.format = format;
    this.window = window;
  }

  /** For a source that has ended with what the window holds. */
  IOException cutShort(String where) {
    return Source.cutShort(format, window.position() + window.size(), where);
  }

  IOException cutInsideBlock() {
    return cutShort("inside the block at byte " + window.position());
  }

  /** For a part, such as "block", that starts where the window does. */
  IOException about(String part, String predicate) {
    return new IOException(sentence(part, 0, predicate));
  }

  IOException damaged(String part, String predicate) {
    return about(part, predicate + DAMAGED);
  }

  /** For the block at this offset in the window. */
  IOException failed(int at, BlockException cause) {
    return new IOException(sentence("block", at, String.valueOf(cause.getMessage())), cause);
  }

  /** For a window that does not start as this format must. */
  IOException foreign() throws IOException {
    window.fill(Signatures.LENGTH);
    return Signatures.foreign(
        "the " + format + " format", window.position(), window.head(Signatures.LENGTH));
  }

  private String sentence(String part, int at, String predicate) {
    return format + " " + part + " at byte " + (window.position() + at) + " " + predicate;
  }
}
