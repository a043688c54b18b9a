package io.pleat.hosttests;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The small file systems on which a cluster's executors keep their shuffle files and spills. */
final class Disks {
  /** Names the folder that holds their mount points. */
  static final String SETTING = "spark.test.disks";

  /** Enough for a task to start writing, and too little for it to finish. */
  private static final int ROOM_WHEN_FULL = 48 * 1024;

  private static final String BALLAST = "ballast";

  private final Path parent;

  Disks(Path parent) {
    this.parent = parent;
  }

  /** The finished output of the map tasks, in a fixed order. */
  List<Path> shuffleFiles() {
    return ScratchFiles.under(parent, "shuffle_.*\\.data");
  }

  void fill() throws IOException {
    for (Path disk : mountPoints()) {
      if (Files.getFileStore(disk).equals(Files.getFileStore(parent))) {
        throw new IOException(disk + " is not a file system of its own, so it is not filled");
      }
      long excess = Files.getFileStore(disk).getUsableSpace() - ROOM_WHEN_FULL;
      try (OutputStream out = Files.newOutputStream(disk.resolve(BALLAST))) {
        out.write(new byte[Math.toIntExact(excess)]);
      }
    }
  }

  void clear() throws IOException {
    for (Path disk : mountPoints()) {
      Files.deleteIfExists(disk.resolve(BALLAST));
    }
  }

  private List<Path> mountPoints() throws IOException {
    try (Stream<Path> disks = Files.list(parent)) {
      return disks
          .filter(disk -> disk.getFileName().toString().startsWith("worker"))
          .collect(toList());
    }
  }
}
