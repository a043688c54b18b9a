package io.pleat.internal.stream;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Drops many streams after their first byte, and prints by how many KiB its memory grew. */
final class AbandoningProgram {
  private static final int STREAMS = 15_000;

  private AbandoningProgram() {}

  public static void main(String[] args) throws IOException {
    Framing framing = Format.ZLIB.framing(Format.IN_JAVA);
    byte[] data = Format.ZLIB.write(Format.IN_JAVA, "fold".repeat(10_000).getBytes(US_ASCII));
    long before = peak();
    for (int i = 0; i < STREAMS; i++) {
      // So short a start takes the least of the heap for each inflater.
      InputStream start = new ByteArrayInputStream(data, 0, 30);
      if (new FramedInputStream(framing, start).read() != 'f') {
        throw new AssertionError("stream " + i);
      }
    }
    System.out.print(peak() - before);
  }

  private static long peak() throws IOException {
    return Files.readAllLines(Path.of("/proc/self/status")).stream()
        .filter(line -> line.startsWith("VmHWM:"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }
}
