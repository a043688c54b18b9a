package io.pleat.internal.lines;

import io.pleat.internal.gzip.GzipSplit;
import io.pleat.internal.log.Log;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;

/**
 * Tells the planner of one scan which large {@code .gz} files can be split: those that have split
 * points, on a file system that can seek.
 *
 * <p>To open each file would hold up a scan of thousands. After a few, the others count as
 * splittable if one on the same file system was. A wrong guess costs only tasks that find no lines.
 */
public final class SplitSurvey {
  private static final int MOST_OPENED = 16;

  private final Configuration conf;
  private final Map<Path, Boolean> opened = new HashMap<>();
  private final Set<URI> promisingRoots = new HashSet<>();

  /** Opens the files under this configuration. */
  public SplitSurvey(Configuration conf) {
    this.conf = conf;
  }

  /** Gives the same answer each time for one file. */
  public boolean canSplit(Path file) {
    URI root = file.toUri().resolve("/");
    if (opened.size() < MOST_OPENED && opened.computeIfAbsent(file, this::inspect)) {
      promisingRoots.add(root);
    }
    return opened.getOrDefault(file, promisingRoots.contains(root));
  }

  private boolean inspect(Path file) {
    try (FSDataInputStream in = file.getFileSystem(conf).open(file)) {
      if (!GzipSplit.hasSplitPoints(new HostFile(in))) {
        return false;
      }
      in.seek(0);
      return true;
    } catch (IOException | UnsupportedOperationException e) {
      // If the file cannot be read at all, its one task says so.
      Log.infoOnce(
          "Pleat leaves a .gz file whole, because the planner cannot read it or seek in it on "
              + file.toUri().getScheme()
              + ": "
              + e.getClass().getName());
      return false;
    }
  }
}
