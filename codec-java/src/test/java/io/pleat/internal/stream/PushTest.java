package io.pleat.internal.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.pleat.internal.pleat.PleatFraming;
import io.pleat.internal.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What is particular to the adapters. The Hadoop plugin tests them with every format. */
@Tag("plain-java")
class PushTest {
  private static final Framing FRAMING = new PleatFraming(Settings.fromSystemProperties());

  private int fetches;

  @Test
  void aBlockThatArrivesByteByByteIsNotParsedAgainForEach() throws IOException {
    byte[] raw = Sample.RANDOM.bytes(FRAMING.maxBlockSize());
    PushCompressor compressor = new PushCompressor(FRAMING);
    compressor.push(raw, 0, raw.length);
    byte[] frame = finish(compressor);

    PushDecompressor decompressor = new PushDecompressor(countingFetches());
    for (int i = 0; i < frame.length; i++) {
      assertThat(decompressor.needsInput() && !decompressor.finished()).isTrue();
      decompressor.push(frame, i, 1);
    }
    byte[] back = new byte[raw.length];
    assertThat(decompressor.take(back, 0, back.length)).isEqualTo(raw.length);
    assertThat(back).isEqualTo(raw);
    assertThat(decompressor.finished()).isTrue();
    assertThat(fetches).isLessThan(20);
  }

  @Test
  void aLargeInputIsCompressedOnlyAsOutputIsTaken() throws IOException {
    byte[] raw = Sample.RANDOM.bytes(20 * FRAMING.maxBlockSize());
    PushCompressor compressor = new PushCompressor(FRAMING);
    compressor.push(raw, 0, raw.length);
    compressor.finish();
    assertThat(compressor.take(new byte[10], 0, 10)).isEqualTo(10);
    assertThat(compressor.bytesRead()).isLessThanOrEqualTo(2L * FRAMING.maxBlockSize());
    assertThat(compressor.bytesWritten()).isEqualTo(10);
  }

  @Test
  void inputThatWasNotYetTakenSurvivesTheNextPush() throws IOException {
    byte[] raw = Sample.RANDOM.bytes(300);
    PushCompressor compressor = new PushCompressor(FRAMING);
    for (int start = 0; start < raw.length; start += 100) {
      compressor.push(raw, start, 100);
    }
    byte[] expected = raw.clone();
    Arrays.fill(raw, 0, 200, (byte) 0);
    assertThat(new FramedInputStream(FRAMING, new ByteArrayInputStream(finish(compressor))))
        .hasBinaryContent(expected);
    assertThatIllegalStateException().isThrownBy(() -> compressor.push(raw, 0, 1));
  }

  private static byte[] finish(PushCompressor compressor) throws IOException {
    ByteArrayOutputStream frame = new ByteArrayOutputStream();
    byte[] buffer = new byte[1000];
    compressor.finish();
    while (!compressor.finished()) {
      frame.write(buffer, 0, compressor.take(buffer, 0, buffer.length));
    }
    return frame.toByteArray();
  }

  private Framing countingFetches() {
    return new ForwardingFraming(FRAMING, FRAMING.maxBlockSize()) {

      @Override
      public FrameReader newReader(Source source) {
        FrameReader reader = FRAMING.newReader(source);
        return new FrameReader() {
          @Override
          public int fetchBlock() throws IOException {
            fetches++;
            return reader.fetchBlock();
          }

          @Override
          public void decodeBlock(byte[] raw, int offset) throws IOException {
            reader.decodeBlock(raw, offset);
          }

          @Override
          public boolean isBetweenFrames() {
            return reader.isBetweenFrames();
          }
        };
      }
    };
  }
}
