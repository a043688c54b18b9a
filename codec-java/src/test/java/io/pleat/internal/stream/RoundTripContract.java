package io.pleat.internal.stream;

import static io.pleat.internal.stream.Streams.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is written is read back, however it is cut into calls and whatever the source's habits. */
public abstract class RoundTripContract extends FramingContract {
  protected RoundTripContract(Subject subject) {
    super(subject);
  }

  @ParameterizedTest
  @EnumSource
  protected void keepsEverySizeAroundTheEdgesOfBuffersAndBlocks(Sample sample) throws IOException {
    int block = framing().maxBlockSize();
    for (int edge : new int[] {2, 64, 128, 4096, 8192, 16384, 32768, block, 2 * block}) {
      for (int size = edge - 2; size <= edge + 2; size++) {
        byte[] raw = sample.bytes(size);
        assertArrayEquals(raw, decompress(compress(raw)), "size " + size);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  protected void writesTheSameBytesForAnyMixOfWritesAndFlushes(Sample sample) throws IOException {
    byte[] raw = sample.bytes(severalBlocks());
    byte[] expected = compress(raw);
    for (int seed = 0; seed < 8; seed++) {
      Random random = new Random(seed);
      ByteArrayOutputStream sink = new ByteArrayOutputStream();
      try (OutputStream out = writingTo(sink)) {
        for (int done = 0; done < raw.length; ) {
          int length = Math.min(anyLength(random), raw.length - done);
          if (random.nextInt(4) == 0) {
            for (int i = 0; i < length; i++) {
              out.write(raw[done + i] + 0x700);
            }
          } else {
            out.write(raw, done, length);
          }
          if (random.nextInt(4) == 0) {
            out.flush();
          }
          done += length;
        }
      }
      assertArrayEquals(expected, sink.toByteArray(), "seed " + seed);
    }
  }

  @ParameterizedTest
  @EnumSource
  protected void readsTheSameBytesForAnyMixOfReadsAndSkips(Sample sample) throws IOException {
    byte[] small = sample.bytes(700);
    byte[] large = sample.bytes(severalBlocks());
    byte[] raw = join(small, large, small, small, large);
    byte[] compressed =
        join(compress(small), compress(large), compress(small), compress(small), compress(large));
    for (int seed = 0; seed < 8; seed++) {
      Random random = new Random(seed);
      InputStream in = reading(compressed);
      for (int done = 0; done < raw.length; ) {
        int length = anyLength(random);
        assertThat(in.available()).isBetween(0, raw.length - done);
        int kind = random.nextInt(4);
        if (kind == 0) {
          assertEquals(raw[done++] & 0xFF, in.read());
        } else if (kind == 1) {
          int skipped = Math.min(length, raw.length - done);
          assertEquals(skipped, in.skip(length));
          done += skipped;
        } else {
          done += readAndCompare(in, random.nextInt(70), length, raw, done);
        }
      }
      assertEquals(-1, in.read());
      assertEquals(-1, in.read(new byte[1]));
      assertEquals(0, in.skip(1));
    }
  }

  @Test
  protected void leavesTheCallersArrayAloneBeyondTheCountItReturns() throws IOException {
    byte[] raw = Sample.ROWS.bytes(3000);
    for (int length : new int[] {2999, 3000, 3001, 3064, 8192}) {
      assertThat(readAndCompare(reading(compress(raw)), 3, length, raw, 0)).isPositive();
    }
  }

  @Test
  protected void readsStreamsLaidEndToEndAsOneEmptyOnesIncluded() throws IOException {
    byte[] empty = compress(new byte[0]);
    byte[] rows = Sample.ROWS.bytes(severalBlocks());
    byte[] one = {42};

    assertThat(decompress(join(empty, compress(rows), empty, empty, compress(one), empty)))
        .isEqualTo(join(rows, one));
  }

  @Test
  protected void readsAVeryLongRunOfEmptyStreams() throws IOException {
    byte[][] frames = new byte[30_000][];
    Arrays.fill(frames, compress(new byte[0]));

    assertThat(decompress(join(frames))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 7, 17, 4096})
  protected void readsFromASourceThatGivesFewBytesAtATimeAndHasNoneAvailable(int most)
      throws IOException {
    byte[] tiny = Sample.TEXT.bytes(3);
    byte[] rows = Sample.ROWS.bytes(severalBlocks());
    InputStream source =
        new ByteArrayInputStream(join(compress(tiny), compress(rows), compress(tiny))) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int length) {
            return super.read(bytes, offset, Math.min(length, most));
          }

          @Override
          public synchronized int available() {
            return 0;
          }
        };

    assertArrayEquals(join(tiny, rows, tiny), readingFrom(source).readAllBytes());
  }

  /** As Hadoop's Decompressor does it: a read beyond what has been pushed is repeated later. */
  @ParameterizedTest
  @ValueSource(ints = {1, 61, 5000})
  protected void resumesWhenPushedReadingHasRunOut(int step) throws IOException {
    byte[] tiny = Sample.TEXT.bytes(3);
    byte[] rows = Sample.ROWS.bytes(step == 1 ? 2000 : severalBlocks());
    byte[] compressed =
        join(compress(tiny), compress(new byte[0]), compressInBlocksOf(700, tiny), compress(rows));

    assertArrayEquals(join(tiny, tiny, rows), PushedReading.decode(framing(), compressed, step));
  }

  @Test
  protected void canBeStackedOnItself() throws IOException {
    byte[] raw = Sample.RANDOM.bytes(severalBlocks());
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    try (OutputStream out = writingTo(writingTo(sink))) {
      out.write(raw);
    }

    assertArrayEquals(raw, readingFrom(reading(sink.toByteArray())).readAllBytes());
  }

  @Test
  protected void keepsThreadsApartWhileTheCollectorRuns() throws Exception {
    List<Sample> samples = List.of(Sample.values());
    List<Callable<Boolean>> tasks = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      Sample sample = samples.get(i % samples.size());
      int size = 1 + i * 1500;
      tasks.add(
          () -> {
            if (size % 100_000 == 1) {
              System.gc();
            }
            byte[] raw = sample.bytes(size);
            return Arrays.equals(raw, decompress(compress(raw)));
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(16);
    try {
      for (Future<Boolean> same : threads.invokeAll(tasks)) {
        assertThat(same.get()).isTrue();
      }
    } finally {
      threads.shutdown();
    }
  }

  /** From nothing to two blocks, with every order of magnitude as likely as the next. */
  private int anyLength(Random random) {
    return random.nextInt(1 + ((2 * framing().maxBlockSize()) >> random.nextInt(19)));
  }

  /** Reads once, and checks that the array changed only where the returned count says. */
  private static int readAndCompare(InputStream in, int offset, int length, byte[] raw, int from)
      throws IOException {
    byte[] actual = new byte[offset + length + 100];
    Arrays.fill(actual, (byte) 0x5A);
    byte[] expected = actual.clone();
    int count = in.read(actual, offset, length);
    assertThat(count).isBetween(Math.min(1, length), length);
    System.arraycopy(raw, from, expected, offset, count);
    assertArrayEquals(expected, actual);
    return count;
  }
}
