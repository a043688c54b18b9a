package io.pleat.benchmarks.codecs.hadoop;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Fills many writers in turns, as a partitioned write does, and prints the peak memory in KiB. */
public final class OpenWriters {
  static final int COUNT = 1000;
  static final int KIB_EACH = 520;

  private static final int KIB = 1024;

  private OpenWriters() {}

  /** Takes the name of a {@link HadoopCodec}, and a file with the bytes for each writer. */
  public static void main(String[] args) throws IOException {
    HadoopCodec codec = HadoopCodec.valueOf(args[0]);
    byte[] raw = Files.readAllBytes(Path.of(args[1]));
    List<OutputStream> writers = new ArrayList<>();
    while (writers.size() < COUNT) {
      writers.add(codec.writer(OutputStream.nullOutputStream()));
    }
    for (int done = 0; done < KIB_EACH * KIB; done += KIB) {
      for (OutputStream writer : writers) {
        writer.write(raw, done, KIB);
      }
    }
    for (OutputStream writer : writers) {
      writer.close();
    }
    Files.readAllLines(Path.of("/proc/self/status")).stream()
        .filter(line -> line.startsWith("VmHWM:"))
        .forEach(line -> System.out.println(line.replaceAll("\\D", "")));
  }
}
