package io.pleat.hosttests.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.testkit.Java;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stream's memory does not grow with its file. */
class MemoryIT {
  private static final int HEAP_SIZE = 20 << 20;

  /** Two for each of four codecs, and one in splits. */
  private static final int READINGS = 9;

  @Test
  void aFileThatIsLargerThanTheHeapEvenWhenCompressedPassesThrough(@TempDir Path folder)
      throws Exception {
    Path file = folder.resolve("file.gz");
    String sizes =
        Java.command(
                "-Xmx" + HEAP_SIZE, Java.SHORT_LIVED, "-cp", Java.CLASS_PATH, LongFile.class, file)
            .in(folder)
            .succeed()
            .output();
    assertThat(sizes.lines())
        .hasSize(READINGS)
        .containsOnly(Integer.toString(LongFile.COPIES * LongFile.TEXT.length));
    assertThat(Files.size(file)).isGreaterThan(HEAP_SIZE);
  }
}
