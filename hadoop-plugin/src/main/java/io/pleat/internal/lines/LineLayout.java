package io.pleat.internal.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/**
 * What a reader takes for a line. Whoever makes the reader states this in the reader's own copy of
 * the configuration, from where {@link LineSplitCodec} takes it.
 */
public final class LineLayout {
  /** The key of Hadoop's list of codecs. */
  public static final String CODECS = "io.compression.codecs";

  private static final String DELIMITER = "gzip.lines.delimiter";
  private static final String HEADER = "gzip.lines.header";
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  /** So many blanks at the start of a line count as a blank line. */
  private static final int MOST_BLANKS = 256;

  private final byte[] delimiter;
  private final boolean header;

  /**
   * Copies the delimiter.
   *
   * @param delimiter empty for Hadoop's default, which is CR, LF or both
   * @param header whether the reader of the first split drops the first line that is not blank
   */
  public LineLayout(byte[] delimiter, boolean header) {
    this.delimiter = delimiter.clone();
    this.header = header;
  }

  static LineLayout statedIn(Configuration conf) throws IOException {
    String delimiter = conf.get(DELIMITER);
    if (delimiter == null) {
      throw new IOException(
          "LineSplitCodec is internal to Pleat; list io.pleat.hadoop.PleatGzipCodec in " + CODECS);
    }
    return new LineLayout(Base64.getDecoder().decode(delimiter), conf.getBoolean(HEADER, false));
  }

  /** The settings which, on top of these, make Hadoop's line reader split {@code .gz} files. */
  public Map<String, String> settingsOver(Configuration conf) {
    return Map.of(
        CODECS,
        conf.get(CODECS, "") + "," + LineSplitCodec.class.getName(),
        DELIMITER,
        Base64.getEncoder().encodeToString(delimiter),
        HEADER,
        Boolean.toString(header));
  }

  /**
   * Whether a line's end can be recognized from anywhere. If the delimiter's first byte occurs in
   * it again, as in two blank lines or {@code ||}, that depends on where the search began.
   */
  public boolean isSplittable() {
    for (int i = 1; i < delimiter.length; i++) {
      if (delimiter[i] == delimiter[0]) {
        return false;
      }
    }
    return true;
  }

  boolean hasHeader() {
    return header;
  }

  /** After a blank first line the header can be any way off, and so in a later split. */
  boolean startsWithBlankLine(InputStream text) throws IOException {
    byte[] head = text.readNBytes(MOST_BLANKS);
    int mark = BYTE_ORDER_MARK.length;
    int from = Arrays.equals(Arrays.copyOf(head, mark), BYTE_ORDER_MARK) ? mark : 0;
    for (int at = from; at < head.length && !mayEndLine(head[at]); at++) {
      if (Byte.toUnsignedInt(head[at]) > ' ') {
        return false;
      }
    }
    return true;
  }

  byte[] emptyLine() {
    return delimiter.length == 0 ? new byte[] {'\n'} : delimiter.clone();
  }

  LineEndSearch newSearch() {
    return new LineEndSearch(delimiter);
  }

  private boolean mayEndLine(byte next) {
    return delimiter.length == 0 ? next == '\n' || next == '\r' : next == delimiter[0];
  }
}
