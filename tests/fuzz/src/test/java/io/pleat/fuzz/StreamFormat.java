package io.pleat.fuzz;

import static org.junit.jupiter.api.Assertions.assertTrue;

import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.FrameWriter;
import io.pleat.internal.stream.FramedInputStream;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.PushDecompressor;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** A framing, which must give one answer however its bytes arrive. */
final class StreamFormat {
  private static final int CHUNK_SIZE = 4096;

  private final List<Framing> engines;
  private final int maxRatio;

  /** Takes the most raw bytes that one byte of the format can stand for. */
  StreamFormat(Function<Settings, Framing> framing, int maxRatio) {
    engines = Engines.each(framing);
    this.maxRatio = maxRatio;
  }

  /** One frame, in blocks of at most this size. */
  byte[] write(byte[] raw, int blockSize) throws IOException {
    ByteArrayOutputStream frame = new ByteArrayOutputStream();
    Framing framing = engines.get(0);
    FrameWriter writer = framing.newWriter(frame);
    int done = 0;
    do {
      int length = Math.min(Math.min(blockSize, framing.maxBlockSize()), raw.length - done);
      done += writer.writeBlock(raw, done, length, done + length == raw.length);
    } while (done < raw.length);
    return frame.toByteArray();
  }

  /** Reads on each engine: all at once, trickled and pushed. The outcomes are in their order. */
  List<Outcome> readEveryWay(Input input) {
    return List.of(readEveryWay(engines.get(0), input), readEveryWay(engines.get(1), input));
  }

  /** Reads on each engine, all at once. */
  List<Outcome> read(byte[] data) {
    return List.of(read(engines.get(0), data), read(engines.get(1), data));
  }

  private Outcome readEveryWay(Framing framing, Input input) {
    Outcome atOnce = read(framing, input.data);
    assertTrue(atOnce.bytes.length <= (long) maxRatio * input.data.length, "output is bounded");
    if (input.manner % 2 == 0) {
      atOnce.mustEqual(read(framing, () -> trickle(input)), "a slow source");
    } else if (input.data.length > 0) {
      atOnce.mustEqual(Outcome.ofPleat(out -> push(framing, input, out)), "pushed input");
    }
    return atOnce;
  }

  private static Outcome read(Framing framing, byte[] data) {
    return read(framing, () -> new ByteArrayInputStream(data));
  }

  private static Outcome read(Framing framing, Supplier<InputStream> source) {
    return Outcome.ofPleat(
        out -> Outcome.copy(new FramedInputStream(framing, source.get()), CHUNK_SIZE, out));
  }

  private static InputStream trickle(Input input) {
    return new ByteArrayInputStream(input.data) {
      @Override
      public synchronized int read(byte[] into, int offset, int length) {
        return super.read(into, offset, Math.min(length, input.step()));
      }

      @Override
      public synchronized int available() {
        return 0;
      }
    };
  }

  private static void push(Framing framing, Input input, ByteArrayOutputStream out)
      throws IOException {
    PushDecompressor decompressor = new PushDecompressor(framing);
    byte[] chunk = new byte[CHUNK_SIZE];
    for (int at = 0; at < input.data.length; at += input.step()) {
      decompressor.push(input.data, at, Math.min(input.step(), input.data.length - at));
      while (!decompressor.needsInput()) {
        out.write(chunk, 0, decompressor.take(chunk, 0, chunk.length));
        if (out.size() >= Outcome.MOST_BYTES) {
          return;
        }
      }
    }
    boolean finished = decompressor.finished();
    decompressor.release();
    if (!finished) {
      throw new IOException("The decompressor waits for more");
    }
  }
}
