package io.pleat.hosttests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Property;

/**
 * Collects the evidence of a run: its log, and the files that Spark wrote.
 *
 * <p>Spill files are gone when their task ends. But a task logs each spill on its own thread, while
 * its earlier spills still exist, so making hard links at that moment catches them without a race.
 */
final class Recorder extends AbstractAppender implements AutoCloseable {
  private final RunFolder folder;
  private final List<String> lines = new ArrayList<>();

  private Recorder(RunFolder folder) {
    super("recorder", null, null, false, Property.EMPTY_ARRAY);
    this.folder = folder;
  }

  static Recorder start(RunFolder folder) throws IOException {
    Files.createDirectories(folder.kept());
    Recorder recorder = new Recorder(folder);
    recorder.start();
    rootLogger().addAppender(recorder);
    return recorder;
  }

  @Override
  public synchronized void append(LogEvent event) {
    String message = event.getMessage().getFormattedMessage();
    lines.add(event.getLoggerName() + ": " + message);
    if (message.contains("pilling")) { // Spark writes it with either case of "s".
      keepScratchFiles();
    }
  }

  /** Links every file now in Spark's local folder into the folder that outlives the run. */
  void keepScratchFiles() {
    for (Path file : scratchFiles()) {
      try {
        Files.createLink(folder.kept().resolve(file.getFileName()), file);
      } catch (FileAlreadyExistsException | NoSuchFileException e) {
        // It is kept already, or another task has just deleted it.
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** The shuffle files, spills and cached blocks that exist now, in a fixed order. */
  List<Path> scratchFiles() {
    return ScratchFiles.under(folder.scratch(), "(shuffle|temp|rdd)_.*");
  }

  @Override
  public void close() throws IOException {
    rootLogger().removeAppender(this);
    synchronized (this) {
      Files.write(folder.log(), lines);
    }
  }

  private static Logger rootLogger() {
    return (Logger) LogManager.getRootLogger();
  }
}
