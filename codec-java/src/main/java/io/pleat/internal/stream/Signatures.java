package io.pleat.internal.stream;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PushbackInputStream;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Says what bytes of the wrong format seem to be, from how they start. */
public final class Signatures {
  /** How many bytes tell all of these formats apart. */
  public static final int LENGTH = 8;

  private static final byte PLEAT_FIRST_BYTE = (byte) 0xD0;
  private static final String SPARK_LZ4 = "4c5a34426c6f636b";
  private static final String SPARK_LZF = "5a560[01]";
  private static final String SPARK_SNAPPY = "82534e41505059";
  private static final String ZSTD = "28b52ffd";

  /** Patterns over the bytes in hexadecimal. No input matches two. */
  private static final Map<Pattern, String> FORMATS =
      Map.ofEntries(
          format("d0ccd4", "a Pleat frame"),
          format(SPARK_LZ4, "Spark's lz4 (LZ4Block)"),
          format("04224d18", "an LZ4 frame"),
          format("02214c18", "a legacy LZ4 frame"),
          format("5.2a4d18", "a skippable frame of LZ4 or zstd"),
          format(ZSTD, "zstd"),
          format("1f8b", "gzip"),
          format("78(01|5e|9c|da)", "zlib"),
          format(SPARK_SNAPPY, "Spark's snappy"),
          format("ff060000734e6150", "framed snappy"),
          format(SPARK_LZF, "Spark's lzf"),
          format("425a68", "bzip2"),
          format("fd377a585a00", "xz"),
          format("504b0304", "a zip archive"),
          format("50415231", "Parquet"),
          format("aced0005", "uncompressed Java serialization"));

  /** The magic of each of Spark's codecs, by its short name. */
  private static final Map<String, String> SPARK_CODECS =
      Map.of("lz4", SPARK_LZ4, "lzf", SPARK_LZF, "snappy", SPARK_SNAPPY, "zstd", ZSTD);

  /** Hadoop's blocks have no magic, but start with two big-endian lengths, small and not zero. */
  private static final Pattern HADOOP_BLOCKS = Pattern.compile("(000[0-4]....(?<!00000000)){2}");

  private Signatures() {}

  /** Names the format whose magic the bytes start with. */
  public static Optional<String> nameOf(byte[] head) {
    String hex = hexOf(head);
    return FORMATS.entrySet().stream()
        .filter(format -> startsWith(hex, format.getKey()))
        .map(Map.Entry::getValue)
        .findAny();
  }

  /**
   * Gives the short name of the codec of Spark's whose magic the stream starts with, and pushes
   * back what it read. Of a Pleat frame, which may be shorter than {@link #LENGTH}, it reads one
   * byte.
   */
  public static Optional<String> sparkCodecOf(PushbackInputStream in) throws IOException {
    int first = in.read();
    if (first < 0) {
      return Optional.empty();
    }
    in.unread(first);
    if ((byte) first == PLEAT_FIRST_BYTE) {
      return Optional.empty();
    }
    byte[] head = in.readNBytes(LENGTH);
    in.unread(head);
    String hex = hexOf(head);
    return SPARK_CODECS.entrySet().stream()
        .filter(codec -> hex.matches(codec.getValue() + ".*"))
        .map(Map.Entry::getKey)
        .findAny();
  }

  /** Describes the first {@link #LENGTH} bytes, or fewer, and says what to do about them. */
  public static String describe(byte[] head) {
    String hex = hexOf(head);
    Optional<String> name =
        startsWith(hex, HADOOP_BLOCKS)
            ? Optional.of("Hadoop's blocks (LZ4, snappy or .qat)")
            : nameOf(head);
    return name.map(format -> "it looks like " + format + "; read it with the codec that wrote it")
        .orElse(
            "it starts with 0x" + hex + "; it is damaged, not compressed, or of an unknown format");
  }

  /**
   * The error for bytes of the wrong format.
   *
   * @param expected what should be at {@code start}, such as "a Pleat frame"
   */
  public static IOException foreign(String expected, long start, byte[] head) {
    return new IOException("Not " + expected + " at byte " + start + ": " + describe(head));
  }

  /** The same, where the bytes that have been {@code taken} go on in the source. */
  public static IOException foreign(String expected, long start, byte[] taken, Source source)
      throws IOException {
    ByteArrayOutputStream head = new ByteArrayOutputStream();
    head.writeBytes(taken);
    for (int next; head.size() < LENGTH && (next = source.readByte()) >= 0; ) {
      head.write(next);
    }
    return foreign(expected, start, head.toByteArray());
  }

  private static Map.Entry<Pattern, String> format(String pattern, String name) {
    return Map.entry(Pattern.compile(pattern), name);
  }

  private static boolean startsWith(String hex, Pattern pattern) {
    return pattern.matcher(hex).lookingAt();
  }

  private static String hexOf(byte[] head) {
    StringBuilder hex = new StringBuilder();
    for (int i = 0; i < Math.min(LENGTH, head.length); i++) {
      hex.append(Character.forDigit((head[i] >> 4) & 0xF, 16));
      hex.append(Character.forDigit(head[i] & 0xF, 16));
    }
    return hex.toString();
  }
}
