package io.pleat.internal.cli;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Shows on one line of a terminal how much of an input has been read, and wipes it at the end. */
final class ProgressMeter extends FilterInputStream {
  static final long UNKNOWN_SIZE = 0;

  /** Also the wait before the first line, so that a short command shows none. */
  private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(250);

  private static final double MEGA = 1e6;

  private final long size;
  private final PrintWriter terminal;
  private final LongSupplier nanoClock;
  private final long startTime;
  private long shownTime;
  private int shownWidth;
  private long done;

  ProgressMeter(InputStream in, long size, PrintWriter terminal, LongSupplier nanoClock) {
    super(in);
    this.size = size;
    this.terminal = terminal;
    this.nanoClock = nanoClock;
    startTime = nanoClock.getAsLong();
    shownTime = startTime;
  }

  /** Whether a file descriptor of this process is a terminal. Java's console cannot tell of one. */
  static boolean isTerminal(int descriptor) {
    try {
      String file = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return file.matches("/dev/(pts/\\d+|tty\\w*|console)");
    } catch (IOException e) {
      return false;
    }
  }

  @Override
  public int read() throws IOException {
    int value = in.read();
    advance(value < 0 ? 0 : 1);
    return value;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = in.read(bytes, offset, length);
    advance(Math.max(0, count));
    return count;
  }

  /** Wipes the line, and leaves the input open. */
  @Override
  public void close() {
    if (shownWidth > 0) {
      show("");
      terminal.append('\r').flush();
      shownWidth = 0;
    }
  }

  private void advance(int count) {
    done += count;
    long now = nanoClock.getAsLong();
    if (now - shownTime >= INTERVAL) {
      shownTime = now;
      double seconds = (now - startTime) / 1e9;
      String share = size == UNKNOWN_SIZE ? "" : " (" + Math.min(100, 100 * done / size) + "%)";
      show(
          String.format(
              Locale.ROOT, "%.1f MB read%s, %.0f MB/s", done / MEGA, share, done / MEGA / seconds));
    }
  }

  private void show(String line) {
    terminal.append('\r').append(line).append(" ".repeat(Math.max(0, shownWidth - line.length())));
    terminal.flush();
    shownWidth = line.length();
  }
}
