package io.pleat.hosttests.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.internal.metrics.Counters;
import java.io.File;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All four codecs in plain Java, in Hadoop's local job runner. */
class PlainJavaIT {
  @Test
  void linesPassThroughSplitGzipAndSequenceFilesAndBackToGzip(@TempDir File folder)
      throws Exception {
    Map<String, Long> before = Counters.snapshot();

    new Jobs(Cluster.local(folder).with("pleat.engine", "java")).checkCopiesOfLines();

    Map<String, Long> after = Counters.snapshot();
    // The input alone is written without the jobs' settings.
    assertThat(Counters.names())
        .filteredOn(name -> name.endsWith(".blocks") && after.get(name) > before.get(name))
        .containsExactlyInAnyOrder(
            "deflate.software.compress.blocks",
            "deflate.java.compress.blocks",
            "deflate.java.decompress.blocks",
            "lz4.java.compress.blocks",
            "lz4.java.decompress.blocks",
            "frame.java.compress.blocks",
            "frame.java.decompress.blocks");
  }
}
