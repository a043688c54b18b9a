package io.pleat.hosttests.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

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
    Path errors = folder.resolve("stderr");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_SIZE,
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                LongFile.class.getName(),
                file.toString())
            .directory(folder.toFile())
            .redirectError(errors.toFile())
            .start();
    String sizes = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
    assertThat(sizes.lines())
        .hasSize(READINGS)
        .containsOnly(Integer.toString(LongFile.COPIES * LongFile.TEXT.length));
    assertThat(Files.size(file)).isGreaterThan(HEAP_SIZE);
  }
}
