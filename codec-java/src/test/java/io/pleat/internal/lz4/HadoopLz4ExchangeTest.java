package io.pleat.internal.lz4;

import static io.pleat.internal.stream.Format.LZ4_HADOOP;
import static io.pleat.internal.stream.Streams.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.PushedReading;
import io.pleat.internal.stream.Sample;
import io.pleat.internal.stream.Streams;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Streams go both ways between Pleat and Hadoop's Lz4Codec. */
@Tag("plain-java")
final class HadoopLz4ExchangeTest {
  private static final Settings SETTINGS = Settings.fromSystemProperties();
  private final StockHadoopLz4 stock = new StockHadoopLz4(256 * 1024);

  @ParameterizedTest
  @ValueSource(ints = {17, 300, 4096, 65536, 262_144, 1 << 20})
  void hadoopReadsWhatIsWrittenForItsBuffer(int bufferSize) throws IOException {
    byte[] raw = Bytes.mixed(8 * bufferSize);
    byte[] ours = Streams.write(new HadoopLz4Framing(SETTINGS, bufferSize), raw);

    assertArrayEquals(raw, new StockHadoopLz4(bufferSize).decompress(ours));
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 300, 4096, 65536, 262_144, 600_000})
  void readsAnyMixOfHadoopsWritesWhateverItsBuffer(int bufferSize) throws IOException {
    byte[] raw = Bytes.mixed(12 * bufferSize);
    Framing sameBuffer = new HadoopLz4Framing(SETTINGS, bufferSize);
    for (int seed = 0; seed < 4; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      byte[] theirs =
          new StockHadoopLz4(bufferSize)
              .compress(raw, () -> 1 + random.nextInt(1 + ((4 * bufferSize) >> random.nextInt(6))));

      assertArrayEquals(raw, LZ4_HADOOP.decompress(theirs), "seed " + seed);
      assertArrayEquals(raw, PushedReading.decode(sameBuffer, theirs, 3 * bufferSize / 2));
    }
  }

  @Test
  void readsAChunkLargerThanThoseThatArePaired() throws IOException {
    byte[] raw = Bytes.mixed(11 << 20);

    assertArrayEquals(
        raw, LZ4_HADOOP.decompress(new StockHadoopLz4(5 << 20).compressInOneWrite(raw)));
  }

  @Test
  void readsOnPastTheEmptyBlockAfterALargeWriteWhereHadoopStops() throws IOException {
    byte[] raw = Bytes.mixed(700_000);
    byte[] theirs = stock.compressInOneWrite(raw);
    assertThat(theirs).startsWith(Bytes.bigEndian(raw.length)).endsWith(Bytes.bigEndian(0));

    assertArrayEquals(raw, stock.decompress(join(theirs, theirs)));
    assertArrayEquals(join(raw, raw), LZ4_HADOOP.decompress(join(theirs, theirs)));
  }

  @Test
  void hadoopReadsPleatsStreamsLaidEndToEnd() throws IOException {
    byte[] raw = Bytes.mixed(2 * 261_100);
    byte[] ours = LZ4_HADOOP.compress(raw);

    assertThat(ours).startsWith(Bytes.bigEndian(261_100));
    assertArrayEquals(join(raw, raw), stock.decompress(join(ours, ours)));
  }

  @Test
  void anEmptyStreamHasHadoopsBytesAndNoBytesAtAllAreOneToo() throws IOException {
    byte[] none = {};

    assertArrayEquals(stock.compressInOneWrite(none), LZ4_HADOOP.compress(none));
    assertThat(stock.decompress(none)).isEmpty();
    assertThat(LZ4_HADOOP.decompress(none)).isEmpty();
  }

  @Test
  void aCutIsAnErrorAnywhereButBetweenBlocksThoughHadoopEndsQuietly() throws IOException {
    byte[] raw = Sample.TEXT.bytes(1000);
    StockHadoopLz4 small = new StockHadoopLz4(300);
    byte[] theirs = small.compressInOneWrite(raw);
    int firstChunkEnd = 8 + ByteBuffer.wrap(theirs).getInt(4);
    assertThat(small.decompress(Arrays.copyOf(theirs, firstChunkEnd))).hasSizeLessThan(300);

    for (int length = 1; length < theirs.length - 4; length++) {
      byte[] cut = Arrays.copyOf(theirs, length);
      assertThatIOException()
          .isThrownBy(() -> LZ4_HADOOP.decompress(cut))
          .withMessageContaining("cut short at byte " + length + ",");
    }
  }

  @Test
  void aBufferWithoutRoomForOneByteIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new HadoopLz4Framing(SETTINGS, 16))
        .withMessageContaining("io.compression.codec.lz4.buffersize");
  }
}
