package io.pleat.internal.frame;

import java.util.Map;
import java.util.regex.Pattern;

/** Says what bytes of the wrong format seem to be, from how they start. */
final class Signatures {
  /** How many bytes tell all of these formats apart. */
  static final int LENGTH = 8;

  /** Patterns over the bytes in hexadecimal. No input matches two. */
  private static final Map<String, String> FORMATS =
      Map.ofEntries(
          Map.entry("4c5a34426c6f636b", "Spark's lz4 (LZ4Block)"),
          Map.entry("04224d18", "an LZ4 frame"),
          Map.entry("02214c18", "a legacy LZ4 frame"),
          Map.entry("5.2a4d18", "a skippable frame of LZ4 or zstd"),
          Map.entry("28b52ffd", "zstd"),
          Map.entry("1f8b", "gzip"),
          Map.entry("78(01|5e|9c|da)", "zlib"),
          Map.entry("82534e41505059", "Spark's snappy"),
          Map.entry("ff060000734e6150", "framed snappy"),
          Map.entry("5a560[01]", "Spark's lzf"),
          Map.entry("425a68", "bzip2"),
          Map.entry("fd377a585a00", "xz"),
          Map.entry("504b0304", "a zip archive"),
          Map.entry("50415231", "Parquet"),
          Map.entry("aced0005", "uncompressed Java serialization"),
          // No magic, but two big-endian lengths that are small and not zero.
          Map.entry("(000[0-4]....(?<!00000000)){2}", "Hadoop's blocks (LZ4 or snappy)"));

  private Signatures() {}

  /** Describes up to {@link #LENGTH} bytes, and says what to do about them. */
  static String describe(byte[] head) {
    StringBuilder hex = new StringBuilder();
    for (byte value : head) {
      hex.append(String.format("%02x", value));
    }
    for (Map.Entry<String, String> format : FORMATS.entrySet()) {
      if (Pattern.compile(format.getKey()).matcher(hex).lookingAt()) {
        return "it looks like " + format.getValue() + "; read it with the codec that wrote it";
      }
    }
    return "it starts with 0x" + hex + "; it is damaged, not compressed, or of an unknown format";
  }
}
