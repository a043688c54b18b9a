package io.pleat.tabletests;

import io.pleat.testkit.Command;
import io.pleat.testkit.Java;
import io.pleat.testkit.JvmMemory;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The memory of a JVM that uses every stream, Parquet's pages and ORC's chunks. */
@EnabledIfSystemProperty(
    named = "tests.all",
    matches = "true",
    disabledReason = "takes about ten minutes; run scripts/test --all")
class EnduranceIT {
  /** About 160,000 round trips in 16,000 threads. */
  private static final int WAVES_BETWEEN_WEIGHINGS = 175;

  @Test
  void abandonedStreamsAndShortLivedThreadsLeakNothing() throws Exception {
    program(Soak.class, WAVES_BETWEEN_WEIGHINGS).timeout(Duration.ofHours(1)).succeed();
  }

  @Test
  void memoryDoesNotGrowWithTheLengthOfAStream(@TempDir Path folder) throws Exception {
    program(Growth.class, folder.resolve("stream")).succeed();
  }

  private static Command program(Class<?> main, Object argument) {
    return Java.command(JvmMemory.JVM_OPTIONS, "-cp", Java.CLASS_PATH, main, argument);
  }
}
