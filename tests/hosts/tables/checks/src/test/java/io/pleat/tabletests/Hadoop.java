package io.pleat.tabletests;

import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;

/** What Parquet and ORC need of Hadoop to open a local file. */
final class Hadoop {
  static final Configuration CONF = new Configuration();

  private Hadoop() {}

  static org.apache.hadoop.fs.Path path(Path file) {
    return new org.apache.hadoop.fs.Path(file.toUri());
  }
}
