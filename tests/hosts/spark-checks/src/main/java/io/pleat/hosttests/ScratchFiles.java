package io.pleat.hosttests;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds what Spark has in a local folder, while tasks come and go. */
final class ScratchFiles {
  private ScratchFiles() {}

  /** The files whose names match, in a fixed order. */
  static List<Path> under(Path folder, String regex) {
    List<Path> files = new ArrayList<>();
    collect(folder.toFile(), regex, files);
    files.sort(Comparator.comparing(Path::getFileName));
    return files;
  }

  // Files.walk would throw when a running task deletes a file under it.
  private static void collect(File file, String regex, List<Path> files) {
    File[] children = file.listFiles();
    if (children != null) {
      for (File child : children) {
        collect(child, regex, files);
      }
    } else if (file.getName().matches(regex)) {
      files.add(file.toPath());
    }
  }
}
