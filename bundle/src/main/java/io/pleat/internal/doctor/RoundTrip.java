package io.pleat.internal.doctor;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.devices.Startup;
import io.pleat.internal.gzip.CheckedBlock;
import io.pleat.internal.gzip.DeflateCodec;
import io.pleat.internal.metrics.Counters;
import io.pleat.internal.metrics.Counters.Direction;
import io.pleat.internal.settings.Choices;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Engine;
import io.pleat.internal.settings.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Sends data through one engine, by the calls that the codecs make. Since software would hide a
 * failure, the counters must show that the engine did the work.
 */
final class RoundTrip {
  private static final int BLOCK_SIZE = 60_000;
  private static final int BLOCKS = 16;

  private final DeflateCodec codec;
  private final byte[] raw = sample();

  private RoundTrip(Engine engine) {
    Settings settings = Settings.from(Map.of("pleat.engine", Choices.nameOf(engine)), "");
    codec = DeflateCodec.of(settings, DeflateLevel.FAST);
  }

  /** What went wrong, if anything did. */
  static Optional<String> failureOf(Engine engine) {
    RoundTrip trip = new RoundTrip(engine);
    Map<String, Long> before = Counters.snapshot();
    try {
      if (!trip.jdkReadsTwoPieces()) {
        return Optional.of("the JDK reads other bytes from its output");
      }
      if (!trip.readsItsOwnBlocks()) {
        return Optional.of("it reads other bytes from its own output");
      }
    } catch (BlockException e) {
      return Optional.of("a block " + e.getMessage());
    } catch (DataFormatException e) {
      return Optional.of("the JDK cannot read its output (" + e.getMessage() + ")");
    }
    return complaintOfCounters(engine, before);
  }

  // A busy device is not faulty, as long as it did some of the work.
  private static Optional<String> complaintOfCounters(Engine tested, Map<String, Long> before) {
    String engine = Counters.camelCase(tested);
    Set<Direction> leftOut = Startup.of(tested).leftOutUnder(tested).keySet();
    List<String> complaints = new ArrayList<>();
    before.forEach(
        (name, old) -> {
          long count = Counters.get(name) - old;
          if (name.startsWith("fallback." + engine + ".") && !name.endsWith(".busy") && count > 0) {
            complaints.add(name + " rose by " + count);
          } else if (name.startsWith("deflate." + engine + ".")
              && name.endsWith(".blocks")
              && leftOut.stream().noneMatch(way -> name.contains("." + Choices.nameOf(way) + "."))
              && count == 0) {
            complaints.add(name + " did not rise");
          }
        });
    return complaints.isEmpty() ? Optional.empty() : Optional.of(String.join(", ", complaints));
  }

  private boolean jdkReadsTwoPieces() throws BlockException, DataFormatException {
    int half = raw.length / 2;
    Region out = Region.of(new byte[2 * DeflateCodec.maxCompressedSize(half)]);
    int size = codec.compress(Region.of(raw).slice(0, half), out, /* last= */ false);
    size += codec.compress(Region.of(raw).skip(half), out.skip(size), /* last= */ true);

    Inflater inflater = new Inflater(/* nowrap= */ true);
    try {
      inflater.setInput(out.slice(0, size).asBuffer());
      byte[] read = new byte[raw.length + 1];
      int length = inflater.inflate(read);
      return inflater.finished() && Arrays.equals(read, 0, length, raw, 0, raw.length);
    } finally {
      inflater.end();
    }
  }

  private boolean readsItsOwnBlocks() throws BlockException {
    int stride = DeflateCodec.maxCompressedSize(BLOCK_SIZE);
    Region out = Region.of(new byte[BLOCKS * stride]);
    int[] sizes = codec.compressEach(Region.of(raw), BLOCK_SIZE, out, stride);
    List<CheckedBlock> blocks = new ArrayList<>();
    for (int i = 0; i < BLOCKS; i++) {
      CRC32 crc = new CRC32();
      crc.update(raw, i * BLOCK_SIZE, BLOCK_SIZE);
      blocks.add(new CheckedBlock(i * stride, sizes[i], BLOCK_SIZE, (int) crc.getValue()));
    }
    byte[] read = new byte[raw.length];
    codec.decompressChecked(out, blocks, Region.of(read));
    return Arrays.equals(read, raw);
  }

  /** Lines like a log's, with one block of noise, which a device must store as it is. */
  private static byte[] sample() {
    SplittableRandom random = new SplittableRandom(1);
    StringBuilder text = new StringBuilder();
    while (text.length() < BLOCKS * BLOCK_SIZE) {
      text.append("task ").append(random.nextInt(500));
      text.append(" wrote ").append(random.nextInt(100_000)).append(" rows\n");
    }
    byte[] sample = Arrays.copyOf(text.toString().getBytes(US_ASCII), BLOCKS * BLOCK_SIZE);
    for (int i = BLOCK_SIZE; i < 2 * BLOCK_SIZE; i++) {
      sample[i] = (byte) random.nextInt();
    }
    return sample;
  }
}
