package io.pleat.benchmarks.jobs;

import io.pleat.testkit.Command;
import java.io.IOException;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The loopback device of the private network, slowed down for as long as this is open. */
final class Link implements AutoCloseable {
  /** The share of a cluster with 64 cores and 10 Gbit/s to a machine. */
  private static final int MEGABITS_PER_CORE = 160;

  private static final int SENT_BYTES_FIELD = 9;

  private final long sentBefore;

  Link(int cores) throws IOException {
    if (NetworkInterface.networkInterfaces().anyMatch(device -> !device.getName().equals("lo"))) {
      throw new IOException("This is not the private network; use scripts/bench");
    }
    // The queue is long enough that no packet is dropped.
    queue("replace", "tbf", "rate", megabits(cores) + "mbit", "burst", "256kb", "latency", "500ms");
    sentBefore = sent();
  }

  /** For so many cores that run tasks. */
  static int megabits(int cores) {
    return MEGABITS_PER_CORE * cores;
  }

  /** The bytes that have crossed since it was opened. */
  long crossed() throws IOException {
    return sent() - sentBefore;
  }

  @Override
  public void close() throws IOException {
    queue("delete");
  }

  private static long sent() throws IOException {
    return Files.readAllLines(Path.of("/proc/net/dev")).stream()
        .map(line -> line.strip().split("[:\\s]+"))
        .filter(fields -> fields[0].equals("lo"))
        .mapToLong(fields -> Long.parseLong(fields[SENT_BYTES_FIELD]))
        .sum();
  }

  private static void queue(String action, String... discipline) throws IOException {
    try {
      Command.of("tc", "qdisc", action, "dev", "lo", "root", List.of(discipline)).succeed();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("Interrupted while tc changed the link", e);
    }
  }
}
