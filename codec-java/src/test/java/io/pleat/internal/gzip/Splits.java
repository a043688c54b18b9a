package io.pleat.internal.gzip;

import static io.pleat.internal.stream.Streams.join;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.pleat.internal.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a file in splits, each as a task of its own would. */
public final class Splits {
  private Splits() {}

  /** A file that, like one in HDFS, refuses a position beyond its end. */
  static SeekableInput fileOf(byte[] bytes) {
    return (position, into, offset, length) -> {
      if (position > bytes.length) {
        throw new AssertionError("read at " + position + " of " + bytes.length);
      }
      int from = (int) position;
      return new ByteArrayInputStream(bytes, from, bytes.length - from).read(into, offset, length);
    };
  }

  /** The bytes that each split owns, where the file is split at these positions. */
  static List<byte[]> ownBytes(byte[] file, int... edges) throws IOException {
    List<byte[]> splits = new ArrayList<>();
    for (int i = 0; i <= edges.length; i++) {
      splits.add(
          between(
              Gzips.SETTINGS,
              file,
              i == 0 ? 0 : edges[i - 1],
              i == edges.length ? file.length : edges[i]));
    }
    return splits;
  }

  static byte[] readAll(byte[] file, int... edges) throws IOException {
    return join(ownBytes(file, edges).toArray(byte[][]::new));
  }

  /** The edges of splits of one size. */
  static int[] every(int size, byte[] file) {
    return IntStream.iterate(size, edge -> edge < file.length, edge -> edge + size).toArray();
  }

  /** The bytes that one split owns. */
  public static byte[] between(Settings settings, byte[] file, int start, int end)
      throws IOException {
    // Hosts do not always know the length.
    long length = end % 2 == 0 ? file.length : Long.MAX_VALUE;
    ByteArrayOutputStream own = new ByteArrayOutputStream();
    byte[] chunk = new byte[1000];
    try (GzipSplit split = new GzipSplit(settings, fileOf(file), length, start, end)) {
      for (int count; (count = split.read(chunk)) >= 0 && !split.isPastEnd(); ) {
        assertTrue(start <= split.position() && split.position() <= end);
        own.write(chunk, 0, count);
      }
    }
    return own.toByteArray();
  }
}
