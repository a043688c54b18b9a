package io.pleat.internal.lz4;

import static io.pleat.internal.stream.Streams.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.FrameWriter;
import io.pleat.internal.stream.FramedInputStream;
import io.pleat.internal.stream.Sample;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The next block is taken along if it is there, and never at the cost of the one before it. */
@ParameterizedClass
@MethodSource(Format.OF_LZ4)
final class Lz4ReadAheadTest {
  private static final int BLOCK_SIZE = 400;
  private static final byte[] RAW = Sample.TEXT.bytes(2 * BLOCK_SIZE);
  private static final byte[] FIRST = Arrays.copyOf(RAW, BLOCK_SIZE);

  private final Format format;
  private final byte[] twoBlocks;
  private final int firstEnd;

  Lz4ReadAheadTest(Format format) throws IOException {
    this.format = format;
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    FrameWriter writer = format.framing().newWriter(sink);
    writer.writeBlock(RAW, 0, BLOCK_SIZE, /* ending= */ false);
    firstEnd = sink.size();
    writer.writeBlock(RAW, BLOCK_SIZE, BLOCK_SIZE, /* ending= */ false);
    twoBlocks = sink.toByteArray();
  }

  @Test
  void twoBlocksThatAreAtHandAreDecodedTogether() throws IOException {
    InputStream in = reading(new ByteArrayInputStream(twoBlocks));

    assertThat(in.read()).isEqualTo(RAW[0]);
    assertThat(in.available()).isEqualTo(RAW.length - 1);
  }

  @Test
  void aLivePeerIsNotWaitedForHoweverMuchOfTheNextBlockItHasSent() throws IOException {
    for (int sent = firstEnd; sent < twoBlocks.length; sent++) {
      Peer peer = new Peer(sent, 0);
      InputStream in = reading(peer);

      assertArrayEquals(FIRST, in.readNBytes(BLOCK_SIZE));
      assertThat(peer.waits).as("waits after %d bytes", sent).isZero();
      peer.sent = twoBlocks.length;
      assertArrayEquals(RAW, join(FIRST, in.readNBytes(BLOCK_SIZE)));
    }
  }

  @Test
  void aBlockIsDeliveredThoughTheNextWasPromisedAndIsCut() throws IOException {
    for (int length = firstEnd + 1; length < twoBlocks.length; length++) {
      InputStream in =
          reading(
              new ByteArrayInputStream(twoBlocks, 0, length) {
                @Override
                public synchronized int available() {
                  return Integer.MAX_VALUE;
                }
              });

      assertArrayEquals(FIRST, in.readNBytes(BLOCK_SIZE));
      assertThatIOException().isThrownBy(in::read).withMessageContaining("at byte " + length + ",");
    }
  }

  @Test
  void theSourcesErrorInReadingAheadComesAfterTheGoodBlockAndIsNotLost() throws IOException {
    Peer peer = new Peer(firstEnd + 30, 10_000);
    InputStream in = reading(peer);

    assertArrayEquals(FIRST, in.readNBytes(BLOCK_SIZE));
    peer.sent = twoBlocks.length;
    assertThatThrownBy(in::read).isSameAs(peer.timeOut);
  }

  @Test
  void aBlockIsDeliveredThoughTheHeaderOfTheNextIsDamaged() throws IOException {
    byte[] damaged = twoBlocks.clone();
    Arrays.fill(damaged, firstEnd, firstEnd + 4, (byte) -1);
    InputStream in = reading(new ByteArrayInputStream(damaged));

    assertArrayEquals(FIRST, in.readNBytes(BLOCK_SIZE));
    assertThatIOException().isThrownBy(in::read).withMessageContaining("at byte " + firstEnd);
  }

  private InputStream reading(InputStream source) {
    return new FramedInputStream(format.framing(), source);
  }

  /** Has sent the start of the two blocks. A read beyond that is counted, and times out. */
  private final class Peer extends InputStream {
    final IOException timeOut = new IOException("timed out");
    private final int exaggeration;
    private int position;
    int sent;
    int waits;

    Peer(int sent, int exaggeration) {
      this.sent = sent;
      this.exaggeration = exaggeration;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      if (position == sent) {
        waits++;
        throw timeOut;
      }
      int count = Math.min(length, sent - position);
      System.arraycopy(twoBlocks, position, into, offset, count);
      position += count;
      return count;
    }

    @Override
    public int available() {
      return sent - position + exaggeration;
    }
  }
}
