package io.pleat.internal.lz4;

import static io.pleat.internal.stream.Format.LZ4_BLOCK;
import static io.pleat.internal.stream.Streams.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Sample;
import io.pleat.internal.stream.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Random;
import net.jpountz.lz4.LZ4BlockInputStream;
import net.jpountz.lz4.LZ4BlockOutputStream;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.xxhash.XXHashFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** LZ4Block streams go both ways between Pleat and lz4-java, whose streams Spark uses. */
final class Lz4BlockExchangeTest {
  private static final Settings SETTINGS = Settings.fromSystemProperties();

  @ParameterizedTest
  @ValueSource(ints = {64, 65, 1024, 1025, 32768, 50_000, 131_072, 600_000, 1 << 21, 1 << 25})
  void eachReadsWhatTheOtherWritesAtAnyBlockSize(int blockSize) throws IOException {
    byte[] raw = Bytes.mixed(Math.min(9 * blockSize + 11, 5_000_000));
    byte[] ours = Streams.write(new Lz4BlockFraming(SETTINGS, blockSize), raw);
    byte[] theirs = stockCompress(raw, blockSize);

    assertArrayEquals(raw, stockDecompress(ours));
    assertArrayEquals(raw, LZ4_BLOCK.decompress(theirs));
    assertThat(ours[8] & 0x0F).as("the size class").isEqualTo(theirs[8] & 0x0F);
    assertThat((double) ours.length).isLessThanOrEqualTo(1.01 * theirs.length);
  }

  @Test
  void readsABlockOfTheLargestSize() throws IOException {
    byte[] raw = new byte[(1 << 25) + 1];
    raw[raw.length / 2] = 1;

    assertArrayEquals(raw, LZ4_BLOCK.decompress(stockCompress(raw, 1 << 25)));
  }

  @Test
  void emptyAndStoredStreamsHaveTheStockBytes() throws IOException {
    for (byte[] raw : new byte[][] {{}, {7}, Sample.RANDOM.bytes(70_000)}) {
      assertArrayEquals(stockCompress(raw, 32768), LZ4_BLOCK.compress(raw));
    }
  }

  @Test
  void eachReadsStreamsOfBothLaidEndToEnd() throws IOException {
    byte[] raw = Bytes.mixed(200_000);
    byte[] none = {};
    byte[] joined =
        join(
            stockCompress(raw, 4096),
            LZ4_BLOCK.compress(none),
            LZ4_BLOCK.compress(raw),
            stockCompress(none, 64),
            stockCompress(raw, 1 << 20));

    assertArrayEquals(join(raw, raw, raw), LZ4_BLOCK.decompress(joined));
    assertArrayEquals(join(raw, raw, raw), stockDecompress(joined));
  }

  @Test
  void readsTheUnevenBlocksOfAWriterThatFlushesAndCompressesHard() throws IOException {
    byte[] raw = Bytes.mixed(400_000);
    Random random = new Random(1);
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    try (OutputStream out =
        new LZ4BlockOutputStream(
            sink,
            65536,
            LZ4Factory.safeInstance().highCompressor(3),
            XXHashFactory.safeInstance().newStreamingHash32(0x9747B28C).asChecksum(),
            /* syncFlush= */ true)) {
      for (int done = 0; done < raw.length; ) {
        int length = Math.min(raw.length - done, random.nextInt(1 << random.nextInt(17)));
        out.write(raw, done, length);
        out.flush();
        done += length;
      }
    }

    assertArrayEquals(raw, LZ4_BLOCK.decompress(sink.toByteArray()));
  }

  /** Spark's own reader takes the first for a clean end. Neither can see the second. */
  @Test
  void aCutBetweenBlocksIsAnErrorUnlessAnotherStreamFollows() throws IOException {
    byte[] raw = Sample.TEXT.bytes(500);
    byte[] whole = stockCompress(raw, 32768);
    byte[] cut = Arrays.copyOf(whole, whole.length - 21);

    assertArrayEquals(raw, stockDecompress(cut));
    assertThatIOException()
        .isThrownBy(() -> LZ4_BLOCK.decompress(cut))
        .withMessageContaining("before its end mark");
    assertArrayEquals(join(raw, raw), LZ4_BLOCK.decompress(join(cut, whole)));
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 63, (1 << 25) + 1})
  void refusesTheBlockSizesThatLz4JavaRefuses(int size) {
    assertThatIllegalArgumentException().isThrownBy(() -> stockCompress(new byte[0], size));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Lz4BlockFraming(SETTINGS, size))
        .withMessageContaining("64 bytes to 32 MiB");
  }

  private static byte[] stockCompress(byte[] raw, int blockSize) throws IOException {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    try (OutputStream out = new LZ4BlockOutputStream(sink, blockSize)) {
      out.write(raw);
    }
    return sink.toByteArray();
  }

  private static byte[] stockDecompress(byte[] compressed) throws IOException {
    return LZ4BlockInputStream.newBuilder()
        .withStopOnEmptyBlock(false)
        .build(new ByteArrayInputStream(compressed))
        .readAllBytes();
  }
}
