package io.pleat.internal.hook;

import java.io.IOException;
import java.net.URI;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FilterFileSystem;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.slf4j.LoggerFactory;

/**
 * Runs {@link TablesSwitch} before a JVM opens its first file. It is no file system.
 *
 * <p>Hive has no hook that runs in every task. But Hadoop makes one of each file system that {@code
 * META-INF/services} lists when it first needs any, and no table is read or written before that.
 *
 * <p>That happens in every Hadoop and Spark JVM that has the jar, daemons included, and an error
 * here would leave it with no file system at all. So this package is compiled for Java 8, and
 * touches the rest of Pleat only once it has seen the setting.
 */
public final class StartupHook extends FilterFileSystem {
  private static final String SCHEME = "pleat-startup-hook";
  private static final AtomicBoolean HAS_RUN = new AtomicBoolean();

  /** Called by Hadoop's service loader. */
  public StartupHook() {
    // Reading the configuration can bring Hadoop's URL handlers, and so the loader, back here.
    if (HAS_RUN.getAndSet(true)) {
      return;
    }
    try {
      TablesSwitch.obey();
    } catch (UnsupportedClassVersionError e) {
      warn("Pleat needs Java 11 or later");
    } catch (IllegalArgumentException e) {
      warn(String.valueOf(e.getMessage()));
    } catch (RuntimeException | LinkageError e) {
      warn(e.toString());
    }
  }

  @Override
  public String getScheme() {
    return SCHEME;
  }

  @Override
  public void initialize(URI name, Configuration conf) throws IOException {
    throw new UnsupportedFileSystemException("No FileSystem for scheme \"" + SCHEME + "\"");
  }

  // Not by Pleat's Log, which Java 8 cannot load. Hadoop always has SLF4J.
  private static void warn(String reason) {
    LoggerFactory.getLogger("io.pleat").warn("Parquet and ORC keep their own codecs: {}", reason);
  }
}
