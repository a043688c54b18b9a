package io.pleat.hosttests.hive;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/** Asks for a file system as any Hadoop program does, and says whether Pleat's library came too. */
public final class FirstFile {
  static final String LIBRARY_LOADED = "library loaded";

  private FirstFile() {}

  /** Prints {@link #LIBRARY_LOADED} or nothing. */
  public static void main(String[] args) throws IOException {
    FileSystem.getLocal(new Configuration());
    if (Files.readString(Path.of("/proc/self/maps")).contains("libpleat")) {
      System.out.print(LIBRARY_LOADED);
    }
  }
}
