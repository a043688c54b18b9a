package io.pleat.internal.stream;

import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.internal.loader.Jvm;
import io.pleat.internal.loader.Jvm.Outcome;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class UnclosedStreamsTest {
  /** The heap is in memory from the start, so all growth is native. */
  @Test
  void streamsThatAreDroppedMidwayDoNotPileUpNativeMemory(@TempDir Path folder) throws Exception {
    Jvm jvm = new Jvm(folder);
    List.of("-Xms256m", "-Xmx256m", "-Xmn200m", "-XX:+AlwaysPreTouch").forEach(jvm::option);

    Outcome outcome = jvm.run(AbandoningProgram.class);

    assertThat(outcome.status).as("%s", outcome).isZero();
    assertThat(Long.parseLong(outcome.out) / 1024).as("the growth in MiB").isLessThan(256 / 3);
  }
}
