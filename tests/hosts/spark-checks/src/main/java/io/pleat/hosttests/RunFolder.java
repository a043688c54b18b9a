package io.pleat.hosttests;

import java.nio.file.Path;

/** The files through which a test and the {@link Driver} talk about one run. */
final class RunFolder {
  private final Path root;

  RunFolder(Path root) {
    this.root = root;
  }

  /** Spark settings for this run, as properties. */
  Path settings() {
    return root.resolve("settings.properties");
  }

  /** The job's result, a row to a line. */
  Path rows() {
    return root.resolve("rows.txt");
  }

  /** The stack trace of what ended the job, if it failed. */
  Path failure() {
    return root.resolve("failure.txt");
  }

  /** What Spark and Pleat logged. */
  Path log() {
    return root.resolve("log.txt");
  }

  /** Spark's local folder, which Spark empties. */
  Path scratch() {
    return root.resolve("scratch");
  }

  /** What Spark wrote during the run, under Spark's own names. */
  Path kept() {
    return root.resolve("kept");
  }

  @Override
  public String toString() {
    return root.toString();
  }
}
