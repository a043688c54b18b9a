package io.pleat.internal.lz4;

import static io.pleat.internal.lz4.Bytes.littleEndian;
import static io.pleat.internal.stream.Format.LZ4_FRAME;
import static io.pleat.internal.stream.Streams.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import io.pleat.internal.stream.PushedReading;
import io.pleat.internal.stream.Sample;
import io.pleat.testkit.Command;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jpountz.lz4.LZ4FrameInputStream;
import net.jpountz.lz4.LZ4FrameOutputStream;
import net.jpountz.lz4.LZ4FrameOutputStream.BLOCKSIZE;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Frames go both ways between Pleat, lz4-java and the lz4 command, which must be on the PATH. */
final class Lz4FrameExchangeTest {
  private static final byte[] SEVERAL_LARGEST_BLOCKS = Bytes.mixed(9_000_000);

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 1000, 262_144, 262_145, 2_000_000})
  void theCommandAndLz4JavaReadWhatPleatWrites(int size) throws Exception {
    byte[] raw = Bytes.mixed(size);
    byte[] ours = LZ4_FRAME.compress(raw);

    assertArrayEquals(raw, lz4("-d", ours));
    assertArrayEquals(raw, new LZ4FrameInputStream(new ByteArrayInputStream(ours)).readAllBytes());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-B4",
        "-B5 -BX",
        "-B6 --content-size",
        "-B7 --no-frame-crc",
        "-B4 -BD",
        "-B5 -BD -BX --content-size",
        "-B6 -BD --no-frame-crc",
        "-B7 -BD",
        "-B1000 -BD",
        "-B70000",
        "-l"
      })
  void readsWhatTheCommandWritesWith(String options) throws Exception {
    boolean largeBlocks = options.matches("-B7 .*|-l");
    byte[] large = largeBlocks ? SEVERAL_LARGEST_BLOCKS : Bytes.mixed(2_500_000);
    for (byte[] raw : new byte[][] {{}, {1}, large}) {
      byte[] theirs = lz4(options, raw);

      assertArrayEquals(raw, LZ4_FRAME.decompress(theirs));
      assertArrayEquals(raw, PushedReading.decode(LZ4_FRAME.framing(), theirs, 50_001));
    }
  }

  /** Noise is stored, and its repeat can be had only from the blocks before. */
  @Test
  void aLinkedBlockReachesTheWholeWayBackIntoAStoredOne() throws Exception {
    byte[] noise = Sample.RANDOM.bytes(65_535);
    byte[][] repeats = new byte[20][];
    Arrays.fill(repeats, noise);
    byte[] theirs = lz4("-9 -BD -B4", join(repeats));
    assertThat(theirs).hasSizeLessThan(2 * noise.length);

    assertArrayEquals(join(repeats), LZ4_FRAME.decompress(theirs));
  }

  @Test
  void readsTheUnevenBlocksOfAWriterThatFlushes() throws IOException {
    byte[] raw = Bytes.mixed(600_000);
    Random random = new Random(1);
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    try (OutputStream out = new LZ4FrameOutputStream(sink, BLOCKSIZE.SIZE_64KB)) {
      for (int done = 0; done < raw.length; ) {
        int length = Math.min(raw.length - done, random.nextInt(1 << random.nextInt(18)));
        out.write(raw, done, length);
        out.flush();
        done += length;
      }
    }

    assertArrayEquals(raw, LZ4_FRAME.decompress(sink.toByteArray()));
  }

  @Test
  void readsEveryKindOfFrameAfterEveryOtherAsTheCommandDoes() throws Exception {
    byte[] raw = Sample.TEXT.bytes(100_000);
    List<byte[]> frames =
        List.of(
            LZ4_FRAME.compress(raw),
            lz4("-BD -B4", raw),
            lz4("-l", raw),
            join(littleEndian(0x184D2A50), littleEndian(0)),
            join(littleEndian(0x184D2A5F), littleEndian(raw.length), raw));
    for (byte[] first : frames) {
      for (byte[] second : frames) {
        byte[] both = join(first, second);
        assertArrayEquals(lz4("-d", both), LZ4_FRAME.decompress(both));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"-BD -B100 -BX --content-size", "-B100 --no-frame-crc"})
  void aCutInTheCommandsFrameIsAnError(String options) throws Exception {
    byte[] theirs = lz4(options, Sample.TEXT.bytes(350));
    for (int length = 0; length < theirs.length; length++) {
      byte[] cut = Arrays.copyOf(theirs, length);
      assertThatIOException()
          .isThrownBy(() -> LZ4_FRAME.decompress(cut))
          .withMessageContaining("cut short at byte " + length + ",");
    }
  }

  @Test
  void aFrameThatTheCommandWroteWithADictionaryIsRefused() throws Exception {
    byte[] raw = Sample.RANDOM.bytes(5000);
    Files.write(folder.resolve("dictionary"), raw);
    byte[] theirs = lz4("-D dictionary", raw);

    assertThatIOException()
        .isThrownBy(() -> LZ4_FRAME.decompress(theirs))
        .withMessageContaining("needs a dictionary");
  }

  private byte[] lz4(String options, byte[] input) throws IOException, InterruptedException {
    Files.write(folder.resolve("in"), input);
    return Command.of("lz4", "-q", "-c", List.of(options.split(" ")), "in")
        .in(folder)
        .succeed()
        .bytes();
  }
}
