package io.pleat.internal.lz4;

import static io.pleat.internal.stream.Format.LZ4_BLOCK;
import static io.pleat.internal.stream.Streams.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import io.pleat.internal.stream.Allocations;
import io.pleat.internal.stream.FramedInputStream;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.Sample;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Random;
import net.jpountz.lz4.LZ4BlockOutputStream;
import org.junit.jupiter.api.Test;

/** The short streams of a shuffle's partitions, as Spark fetches them: many in one piece. */
final class Lz4BlockBatchTest {
  private static final byte[] RAW = Sample.TEXT.bytes(300);

  private final Framing framing = LZ4_BLOCK.framing();
  private final byte[] stream = stock(RAW);

  @Test
  void theBlocksOfSeveralStreamsAreDecodedTogether() throws IOException {
    InputStream in = reading(join(stream, stream, stream));

    assertThat(in.skip(1)).isOne();
    assertThat(in.available()).isEqualTo(3 * RAW.length - 1);
  }

  @Test
  void streamsOfAnySizesAreReadInOrder() throws IOException {
    byte[] raw = Bytes.mixed(2_000_000);
    Random random = new Random(1);
    ByteArrayOutputStream streams = new ByteArrayOutputStream();
    for (int done = 0; done < raw.length; ) {
      int length = Math.min(raw.length - done, random.nextInt(1 << random.nextInt(18)));
      streams.writeBytes(stock(Arrays.copyOfRange(raw, done, done + length)));
      done += length;
    }

    assertArrayEquals(raw, reading(streams.toByteArray()).readAllBytes());
  }

  @Test
  void aStreamIsDeliveredThoughTheNextIsCutAtAnyByte() throws IOException {
    for (int length = 1; length < stream.length; length++) {
      InputStream in = reading(join(stream, Arrays.copyOf(stream, length)));

      assertArrayEquals(RAW, in.readNBytes(RAW.length));
      assertThatIOException()
          .isThrownBy(in::readAllBytes)
          .withMessageContaining("cut short at byte " + (stream.length + length) + ",");
    }
  }

  @Test
  void damageInALaterStreamIsReportedAtItsOwnByte() {
    byte[] damaged = stream.clone();
    damaged[Lz4BlockFraming.CHECKSUM_AT] ^= 1;

    assertThatIOException()
        .isThrownBy(() -> reading(join(stream, stream, damaged)).readAllBytes())
        .withMessageContaining("block at byte " + 2 * stream.length + " fails its checksum");
  }

  @Test
  void aShortStreamAloneAllocatesNoBuffer() throws IOException {
    byte[] into = new byte[RAW.length];

    assertThat(Allocations.of(() -> reading(stream).readNBytes(into, 0, into.length)))
        .isLessThan(1024);
    assertArrayEquals(RAW, into);
  }

  private InputStream reading(byte[] compressed) {
    return new FramedInputStream(framing, new ByteArrayInputStream(compressed));
  }

  private static byte[] stock(byte[] raw) {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    try (OutputStream out = new LZ4BlockOutputStream(sink, Lz4BlockFraming.DEFAULT_BLOCK_SIZE)) {
      out.write(raw);
    } catch (IOException e) {
      throw new AssertionError(e);
    }
    return sink.toByteArray();
  }
}
