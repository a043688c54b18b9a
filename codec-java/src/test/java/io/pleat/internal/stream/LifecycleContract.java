package io.pleat.internal.stream;

import static io.pleat.internal.stream.Streams.join;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Ending, closing and misusing streams, and sinks and sources that fail. */
public abstract class LifecycleContract extends FramingContract {
  private static final int RACES = 12;

  private final byte[] text = Sample.TEXT.bytes(1000);

  protected LifecycleContract(Subject subject) {
    super(subject);
  }

  @Test
  protected void flushOnNothingReachesTheSinkAndLeavesAnEmptyStream() throws IOException {
    Sink sink = new Sink();
    try (OutputStream out = writingTo(sink)) {
      out.flush();
      assertThat(sink.flushes).isOne();
    }

    assertThat(decompress(sink.bytes.toByteArray())).isEmpty();
  }

  @Test
  protected void finishEndsTheFrameOnceAndLeavesTheSinkOpen() throws IOException {
    Sink sink = new Sink();
    FramedOutputStream out = writingTo(sink);
    out.write(text);
    out.finish();
    out.finish();
    out.flush();

    assertThat(sink.closes).isZero();
    assertThatIOException().isThrownBy(() -> out.write(1)).withMessageContaining("finished");
    out.close();
    assertThat(sink.bytes.toByteArray()).isEqualTo(compress(text));
  }

  @Test
  protected void closingAWriterTwiceLeavesOneOpenedInBetweenAlone() throws IOException {
    Sink firstSink = new Sink();
    Sink secondSink = new Sink();
    byte[] rows = Sample.ROWS.bytes(severalBlocks());
    OutputStream first = writingTo(firstSink);
    first.write(text);
    first.close();
    try (OutputStream second = writingTo(secondSink)) {
      second.write(rows);
      first.close();
      assertThat(firstSink.bytes.toByteArray()).isEqualTo(compress(text));
    }

    assertThat(firstSink.closes).isOne();
    assertThat(decompress(secondSink.bytes.toByteArray())).isEqualTo(rows);
  }

  @Test
  protected void closingAReaderTwiceLeavesOneOpenedInBetweenAlone() throws IOException {
    int[] closes = {0};
    byte[] rows = Sample.ROWS.bytes(severalBlocks());
    InputStream first =
        readingFrom(
            new ByteArrayInputStream(compress(text)) {
              @Override
              public void close() {
                closes[0]++;
              }
            });
    assertThat(first.read()).isEqualTo(text[0]);
    first.close();
    InputStream second = reading(compress(rows));
    byte[] head = second.readNBytes(10);
    first.close();

    assertThat(closes[0]).isOne();
    assertThat(decompress(compress(text))).isEqualTo(text);
    assertThat(join(head, second.readAllBytes())).isEqualTo(rows);
  }

  @Test
  protected void writingAfterCloseIsAnIoException() throws IOException {
    OutputStream out = writingTo(new Sink());
    out.write(text);
    out.close();

    assertThatIOException().isThrownBy(() -> out.write(1)).withMessageContaining("closed");
    assertThatIOException().isThrownBy(() -> out.write(text)).withMessageContaining("closed");
    assertThatIOException().isThrownBy(() -> out.write(text, 0, 0)).withMessageContaining("closed");
  }

  @Test
  protected void aWrapperThatFlushesOnEachCloseCanBeClosedTwice() throws IOException {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    ObjectOutputStream out = new ObjectOutputStream(writingTo(sink));
    out.writeInt(7);
    out.close();
    out.close();

    assertThat(new ObjectInputStream(reading(sink.toByteArray())).readInt()).isEqualTo(7);
  }

  @Test
  protected void readingAfterCloseIsAnIoExceptionThoughBytesWereLeft() throws IOException {
    InputStream in = reading(compress(text));
    assertThat(in.read()).isEqualTo(text[0]);
    in.close();

    assertThatIOException().isThrownBy(in::read).withMessageContaining("closed");
    assertThatIOException().isThrownBy(() -> in.read(new byte[9])).withMessageContaining("closed");
    assertThatIOException().isThrownBy(() -> in.skip(1)).withMessageContaining("closed");
    assertThat(in.available()).isZero();
  }

  @Test
  protected void aRangeOutsideItsArrayIsRefusedAndHarmsNothing() throws IOException {
    int[][] ranges = {{-1, 1}, {0, -1}, {5, 6}, {11, 0}, {1, Integer.MAX_VALUE}};
    Sink sink = new Sink();
    try (OutputStream out = writingTo(sink);
        InputStream in = reading(compress(text))) {
      out.write(text);
      for (int[] range : ranges) {
        assertThatIndexOutOfBoundsException()
            .isThrownBy(() -> out.write(new byte[10], range[0], range[1]));
        assertThatIndexOutOfBoundsException()
            .isThrownBy(() -> in.read(new byte[10], range[0], range[1]));
      }
      assertThat(in.skip(-1)).isZero();
      assertThat(in.readAllBytes()).isEqualTo(text);
    }

    assertThat(decompress(sink.bytes.toByteArray())).isEqualTo(text);
  }

  @Test
  protected void aSinkThatThrowsDuringCloseIsStillClosedAndItsFirstErrorIsReported()
      throws IOException {
    Sink sink = new Sink();
    sink.writeError = new IOException("disk full");
    sink.closeError = new IOException("cannot close");
    OutputStream out = writingTo(sink);
    out.write(text);

    assertThatThrownBy(out::close)
        .isSameAs(sink.writeError)
        .hasSuppressedException(sink.closeError);
    out.close();
    assertThat(sink.closes).isOne();
  }

  @Test
  protected void aSinkThatThrowsOneExceptionEveryTimeHasThatOneReported() {
    Sink sink = new Sink();
    sink.writeError = new IOException("connection lost");
    sink.closeError = sink.writeError;

    assertThatThrownBy(writingTo(sink)::close).isSameAs(sink.writeError);
  }

  @Test
  protected void anErrorFromClosingTheSinkAloneIsReported() {
    Sink sink = new Sink();
    sink.closeError = new IOException("cannot close");

    assertThatThrownBy(writingTo(sink)::close).isSameAs(sink.closeError);
  }

  @Test
  protected void afterAFailedWriteNothingMakesThePartLookWhole() throws IOException {
    byte[] raw = Sample.TEXT.bytes(severalBlocks());
    IOException error = new IOException("disk full");
    Sink sink = new Sink();
    OutputStream out = writingTo(sink);
    out.write(raw);
    sink.writeError = error;
    // A gzip writer holds its output back until a piece is whole.
    assertThatThrownBy(
            () -> {
              for (int written = 0; written < 4 << 20; written += raw.length) {
                out.write(raw);
              }
            })
        .isSameAs(error);
    sink.writeError = null;

    assertThatIOException().isThrownBy(() -> out.write(1)).withCause(error);
    assertThatIOException().isThrownBy(out::flush).withCause(error);
    assertThatIOException().isThrownBy(out::close).withCause(error);
    assertThat(sink.closes).isOne();
    if (marksItsEnd()) {
      assertThatIOException().isThrownBy(() -> decompress(sink.bytes.toByteArray()));
    }
  }

  @Test
  protected void anEofExceptionFromTheSourceIsNotPassedOnAsOne() throws IOException {
    byte[] compressed = compress(text);
    for (int length = 0; length <= compressed.length; length++) {
      InputStream in = readingFrom(failingAfter(compressed, length, new EOFException("lost")));

      assertThatThrownBy(in::readAllBytes)
          .isExactlyInstanceOf(IOException.class)
          .hasMessageContainingAll("byte " + length, "lost");
    }
  }

  @Test
  protected void aSourceThatFailsOnceIsNotReadAgain() throws IOException {
    byte[] compressed = compress(text);
    IOException error = new IOException("connection reset");
    InputStream in = readingFrom(failingAfter(compressed, compressed.length, error));

    assertThatThrownBy(in::readAllBytes).isSameAs(error);
    assertThatIOException().isThrownBy(in::read).withCause(error);
  }

  @Test
  protected void aBlockIsDeliveredWithoutWaitingForTheBytesAfterIt() throws IOException {
    byte[] compressed = compress(text);
    IOException error = new IOException("this read would have blocked");
    InputStream in = readingFrom(failingAfter(compressed, compressed.length, error));

    assertThat(in.readNBytes(text.length)).isEqualTo(text);
  }

  /** Gives so many of the bytes, throws once, and then ends as if nothing had happened. */
  @SuppressWarnings("InputStreamSlowMultibyteRead") // It never gives a byte.
  private static InputStream failingAfter(byte[] bytes, int length, IOException error) {
    InputStream failure =
        new InputStream() {
          private boolean thrown;

          @Override
          public int read() throws IOException {
            if (thrown) {
              return -1;
            }
            thrown = true;
            throw error;
          }
        };
    return new SequenceInputStream(new ByteArrayInputStream(bytes, 0, length), failure);
  }

  @Test
  protected void aCloseThatRacesWithWritesLeavesTheirBytesOrNoEnd() throws Exception {
    for (int round = 0; round < RACES; round++) {
      ByteArrayOutputStream sink = new ByteArrayOutputStream();
      OutputStream out = writingTo(sink);
      boolean ended =
          closeDuring(
              round,
              out,
              () -> {
                out.write(text, 0, text.length - 1);
                out.write(text[text.length - 1]);
              });

      if (ended) {
        byte[] read = decompress(sink.toByteArray());
        assertThat(IntStream.range(0, read.length).filter(i -> read[i] != text[i % text.length]))
            .isEmpty();
      } else {
        assertThat(CompletableFuture.runAsync(() -> assertThatIOException().isThrownBy(out::close)))
            .succeedsWithin(1, TimeUnit.MINUTES);
      }
    }
  }

  @Test
  protected void aCloseThatRacesWithReadsEndsThemWithAnIoException() throws Exception {
    byte[] frame = compress(join(Collections.nCopies(50, text).toArray(new byte[0][])));
    for (int round = 0; round < RACES; round++) {
      InputStream in =
          readingFrom(
              new SequenceInputStream(
                  Collections.enumeration(
                      Stream.generate(() -> new ByteArrayInputStream(frame))
                          .limit(1000)
                          .collect(toList()))) {
                @Override
                public void close() {}
              });
      closeDuring(
          round,
          in,
          () -> {
            int first = in.read();
            if (first >= 0) {
              assertThat(join(new byte[] {(byte) first}, in.readNBytes(text.length - 1)))
                  .isEqualTo(text);
            }
          });
    }
  }

  /** Closes a stream while another thread repeats a step on it. Returns whether that succeeded. */
  private static boolean closeDuring(int round, Closeable stream, Executable step)
      throws InterruptedException {
    CountDownLatch steps = new CountDownLatch(1 + round * 40);
    AtomicReference<Throwable> end = new AtomicReference<>();
    Thread worker =
        new Thread(
            () -> {
              try {
                while (true) {
                  steps.countDown();
                  step.execute();
                }
              } catch (Throwable e) {
                end.set(e);
              }
            });
    worker.start();
    assertThat(steps.await(1, TimeUnit.MINUTES)).as("%s", end).isTrue();
    boolean closed = true;
    try {
      stream.close();
    } catch (IOException e) {
      closed = false;
    }
    worker.join();
    assertThat(end.get()).isInstanceOf(IOException.class);
    return closed;
  }

  private static final class Sink extends OutputStream {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    IOException writeError;
    IOException closeError;
    int flushes;
    int closes;

    @Override
    public void write(int value) throws IOException {
      if (writeError != null) {
        throw writeError;
      }
      bytes.write(value);
    }

    @Override
    public void flush() {
      flushes++;
    }

    @Override
    public void close() throws IOException {
      closes++;
      if (closeError != null) {
        throw closeError;
      }
    }
  }
}
