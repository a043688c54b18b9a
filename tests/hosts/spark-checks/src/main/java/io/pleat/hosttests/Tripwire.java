package io.pleat.hosttests;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;

/**
 * Sees each row of a task, in the executor. It notes where the task runs, and can kill that
 * executor in the middle of the task. Every task has a copy of its own.
 */
final class Tripwire implements Serializable {
  /** The file that gets a line such as "map 0 on executor 1" as each task meets its first row. */
  static final String TASKS = "tasks";

  private static final long serialVersionUID = 1;

  private final String stage;
  private final File evidence;
  private final int fatalRow;
  private int rows;

  /** The first task that reaches {@code fatalRow}, counted from 1, dies there. With 0 none does. */
  Tripwire(String stage, Path evidence, int fatalRow) {
    this.stage = stage;
    this.evidence = evidence.toFile();
    this.fatalRow = fatalRow;
  }

  /** Always true, to serve as a filter. */
  boolean pass() throws IOException, InterruptedException {
    if (++rows == 1) {
      String executor = SparkEnv.get().executorId();
      String line = stage + " " + TaskContext.getPartitionId() + " on executor " + executor + "\n";
      Files.writeString(evidence.toPath().resolve(TASKS), line, CREATE, APPEND);
    }
    if (rows == fatalRow && new File(evidence, "killed").createNewFile()) {
      keepUnfinishedFiles();
      // Java will not signal its own process.
      new ProcessBuilder("sh", "-c", "kill -KILL " + ProcessHandle.current().pid())
          .start()
          .waitFor();
      throw new AssertionError("The executor outlived SIGKILL");
    }
    return true;
  }

  private void keepUnfinishedFiles() throws IOException {
    for (File folder : SparkEnv.get().blockManager().diskBlockManager().localDirs()) {
      for (Path file : ScratchFiles.under(folder.toPath(), "temp_shuffle_.*")) {
        Files.copy(file, evidence.toPath().resolve(file.getFileName()));
      }
    }
  }
}
