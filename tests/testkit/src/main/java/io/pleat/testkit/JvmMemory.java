package io.pleat.testkit;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Weighs this JVM, which must have been started with {@link #JVM_OPTIONS}. */
public final class JvmMemory {
  /** A heap that is all resident from the start, and that a collection leaves without gaps. */
  public static final List<String> JVM_OPTIONS =
      List.of(
          "-Xms256m",
          "-Xmx256m",
          "-XX:+AlwaysPreTouch",
          "-XX:+UseSerialGC",
          "-XX:MarkSweepDeadRatio=0",
          "-XX:-UseTLAB",
          // The optimizing compiler's own memory comes and goes by megabytes.
          "-XX:TieredStopAtLevel=1");

  private JvmMemory() {}

  /** The bytes in the heap after a full collection. */
  public static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  /** The resident bytes that are neither the heap nor a mapped file. */
  public static long outsideHeap() throws IOException {
    return residentBytes() - Runtime.getRuntime().totalMemory();
  }

  private static long residentBytes() throws IOException {
    return Files.readAllLines(Path.of("/proc/self/status")).stream()
        .filter(line -> line.startsWith("RssAnon:"))
        .map(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
        .findFirst()
        .orElseThrow();
  }
}
