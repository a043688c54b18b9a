package io.pleat.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("plain-java")
final class ProgressMeterTest {
  private final StringWriter terminal = new StringWriter();
  private final byte[] chunk = new byte[1_000_000];
  private long millis;

  @Test
  void rewritesOneLineAndWipesIt() throws IOException {
    try (InputStream in = meter(4_000_000)) {
      for (long time : new long[] {500, 600, 1000}) {
        millis = time;
        assertThat(in.read(chunk)).isEqualTo(chunk.length);
      }
    }

    assertThat(terminal)
        .hasToString(
            "\r1.0 MB read (25%), 2 MB/s\r3.0 MB read (75%), 3 MB/s\r" + " ".repeat(25) + "\r");
  }

  @Test
  void givesNoShareOfAnUnknownSize() throws IOException {
    InputStream in = meter(ProgressMeter.UNKNOWN_SIZE);
    millis = 1000;

    assertThat(in.read(chunk)).isEqualTo(chunk.length);
    assertThat(terminal).hasToString("\r1.0 MB read, 1 MB/s");
  }

  @Test
  void showsNothingOfAShortCommand() throws IOException {
    try (InputStream in = meter(4_000_000)) {
      assertThat(in.readAllBytes()).hasSize(4_000_000);
    }

    assertThat(terminal).hasToString("");
  }

  private InputStream meter(long size) {
    InputStream in = new ByteArrayInputStream(new byte[4_000_000]);
    return new ProgressMeter(in, size, new PrintWriter(terminal), () -> millis * 1_000_000);
  }
}
