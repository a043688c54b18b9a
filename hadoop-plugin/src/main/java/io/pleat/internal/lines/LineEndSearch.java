package io.pleat.internal.lines;

/** Finds the end of the first whole delimiter in text that comes in parts. */
final class LineEndSearch {
  static final int NOT_YET = -1;

  private final byte[] delimiter;
  private int matched;

  /** Takes a delimiter whose first byte does not recur, or an empty one for CR, LF or both. */
  LineEndSearch(byte[] delimiter) {
    this.delimiter = delimiter;
  }

  /** Returns the index after the delimiter, or {@link #NOT_YET} if it needs the next part. */
  int endIn(byte[] text, int from, int to) {
    for (int at = from; at < to; at++) {
      byte next = text[at];
      if (delimiter.length > 0) {
        matched = next == delimiter[matched] ? matched + 1 : next == delimiter[0] ? 1 : 0;
        if (matched == delimiter.length) {
          return at + 1;
        }
      } else if (next == '\n') {
        return at + 1;
      } else if (matched > 0) {
        return at;
      } else if (next == '\r') {
        matched = 1;
      }
    }
    return NOT_YET;
  }
}
