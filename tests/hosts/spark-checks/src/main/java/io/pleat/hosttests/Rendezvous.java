package io.pleat.hosttests;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.TaskCompletionListener;

/**
 * Holds back the end of a task until both executors have ended one. Otherwise the quicker one could
 * report a damaged file, and have it written again, before the other has met the damage.
 */
final class Rendezvous implements TaskCompletionListener, Serializable {
  private static final long serialVersionUID = 1;
  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final Duration PAUSE = Duration.ofMillis(20);

  private final File folder;

  private Rendezvous(Path folder) {
    this.folder = folder.toFile();
  }

  /** The same rows, whose tasks meet through files in the folder. */
  static <T> JavaRDD<T> around(JavaRDD<T> rows, Path folder) {
    Rendezvous rendezvous = new Rendezvous(folder);
    return rows.mapPartitions(
        partition -> {
          TaskContext.get().addTaskCompletionListener(rendezvous);
          return partition;
        });
  }

  @Override
  public void onTaskCompletion(TaskContext task) {
    try {
      Files.writeString(sign(SparkEnv.get().executorId()), "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!(Files.exists(sign("0")) && Files.exists(sign("1")))
        && Instant.now().isBefore(deadline)) {
      LockSupport.parkNanos(PAUSE.toNanos());
    }
  }

  private Path sign(String executor) {
    return folder.toPath().resolve("arrived-" + executor);
  }
}
