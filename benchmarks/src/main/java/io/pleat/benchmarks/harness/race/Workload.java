package io.pleat.benchmarks.harness.race;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A file's bytes, cut into streams, and each stream into calls of {@code write}. */
public final class Workload implements Serializable {
  /** The size of a read, and of a write by Spark's bypass writer. */
  static final int CHUNK = 8192;

  private static final long serialVersionUID = 1;

  /** How a stream is written. */
  public enum Writes {
    /** 8 KiB at a time, cut anywhere, as by Spark's bypass writer. */
    CHUNKS,
    /** One row at a time, as by Spark's unsafe writer; in chunks if the file has no rows. */
    ROWS
  }

  private final String name;
  private final byte[] data;

  /** For each stream, the offsets at which its writes start, and then its end. */
  private final int[][] streams;

  /** How many times each stream's writes are made before it is closed. */
  private final int laps;

  private Workload(String name, byte[] data, int[][] streams, int laps) {
    this.name = name;
    this.data = data;
    this.streams = streams;
    this.laps = laps;
  }

  /**
   * Cuts a file into streams of at most {@code streamBytes}. A {@code .rows} file is cut between
   * rows, so a longer row is a stream of its own.
   */
  public static Workload cut(Path file, int streamBytes, Writes writes) throws IOException {
    String name = file.getFileName().toString();
    byte[] data = Files.readAllBytes(file);
    boolean rows = name.endsWith(".rows");
    int[] edges =
        rows
            ? rowEdges(name, data, 0, data.length, streamBytes)
            : evenEdges(0, data.length, streamBytes);
    int[][] streams = new int[edges.length - 1][];
    for (int s = 0; s < streams.length; s++) {
      streams[s] =
          rows && writes == Writes.ROWS
              ? rowEdges(name, data, edges[s], edges[s + 1], 0)
              : evenEdges(edges[s], edges[s + 1], CHUNK);
    }
    return new Workload(name, data, streams, 1);
  }

  /** Blocks of any sizes, each a stream of one write. */
  public static Workload ofBlocks(String name, List<byte[]> blocks) {
    ByteBuffer data = ByteBuffer.allocate(blocks.stream().mapToInt(block -> block.length).sum());
    int[][] streams = new int[blocks.size()][];
    for (int s = 0; s < streams.length; s++) {
      int start = data.position();
      streams[s] = new int[] {start, data.put(blocks.get(s)).position()};
    }
    return new Workload(name, data.array(), streams, 1);
  }

  /** A copy of the bytes that each stream is cut from. */
  public List<byte[]> blocks() {
    return Arrays.stream(streams)
        .map(edges -> Arrays.copyOfRange(data, edges[0], edges[edges.length - 1]))
        .collect(Collectors.toList());
  }

  /** {@code count} streams, each of which holds this workload's first stream {@code laps} times. */
  public Workload firstStreamRepeated(int count, int laps) {
    int[] first = streams[0];
    int[][] copies = new int[count][];
    Arrays.fill(copies, first);
    return new Workload(name, Arrays.copyOf(data, first[first.length - 1]), copies, laps);
  }

  /**
   * This workload's streams over and over, all of them each time, until they hold {@code bytes}.
   */
  public Workload repeatedTo(long bytes) {
    int times = (int) ((bytes + size() - 1) / size());
    int[][] copies = new int[times * streams.length][];
    Arrays.setAll(copies, s -> streams[s % streams.length]);
    return new Workload(name, data, copies, laps);
  }

  /** The bytes of all streams together. */
  public long size() {
    return laps * Arrays.stream(streams).mapToLong(s -> s[s.length - 1] - s[0]).sum();
  }

  /** Makes the writes of one stream, and leaves it open. */
  public void write(int stream, OutputStream out) throws IOException {
    int[] edges = streams[stream];
    for (int lap = 0; lap < laps; lap++) {
      for (int i = 1; i < edges.length; i++) {
        out.write(data, edges[i - 1], edges[i] - edges[i - 1]);
      }
    }
  }

  int streamCount() {
    return streams.length;
  }

  /** Where in {@link #data} the streams start, each place once, and then its end. */
  int[] streamEdges() {
    return IntStream.concat(
            Arrays.stream(streams).mapToInt(s -> s[0]).distinct(), IntStream.of(data.length))
        .toArray();
  }

  /** What the streams hold, laid end to end, once or many times over. Not to be changed. */
  byte[] data() {
    return data;
  }

  private static int[] evenEdges(int from, int to, int step) {
    return IntStream.concat(IntStream.iterate(from, i -> i < to, i -> i + step), IntStream.of(to))
        .toArray();
  }

  /** The edges of pieces of at most {@code limit} bytes, each of whole rows and at least one. */
  private static int[] rowEdges(String name, byte[] data, int from, int to, int limit) {
    ByteBuffer lengths = ByteBuffer.wrap(data);
    IntStream.Builder edges = IntStream.builder().add(from);
    int piece = from;
    for (int row = from; row < to; ) {
      int room = to - row - Integer.BYTES;
      int length = room < 0 ? -1 : lengths.getInt(row);
      if (length < 0 || length > room) {
        throw new IllegalArgumentException(name + " has no whole row at byte " + row);
      }
      int end = row + Integer.BYTES + length;
      if (row > piece && end - piece > limit) {
        piece = row;
        edges.add(piece);
      }
      row = end;
    }
    return edges.add(to).build().toArray();
  }

  @Override
  public String toString() {
    return name;
  }
}
