package io.pleat.internal.gzip;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Sample;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"software", "java"})
class StreamingInflaterTest {
  private final StreamingInflater inflater;

  StreamingInflaterTest(String engine) {
    Settings settings = Settings.from(Map.of("pleat.engine", engine), "");
    inflater = DeflateCodec.of(settings, DeflateLevel.FAST).newInflater();
  }

  @Test
  void partsOfAnySizeGiveZlibsBytesAndLeaveWhatFollowsTheStream() throws BlockException {
    List<Sample> samples = List.of(Sample.values());
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      Sample sample = samples.get(seed % samples.size());
      byte[] raw = sample.bytes(random.nextInt(1 << random.nextInt(19)));
      byte[] stream = Zlib.deflate(raw, random.nextInt(10), 1 + random.nextInt(2 * raw.length + 1));
      byte[] followed = Arrays.copyOf(stream, stream.length + random.nextInt(20));
      Arrays.fill(followed, stream.length, followed.length, (byte) random.nextInt());
      int maxIn = 1 + (stream.length >> random.nextInt(8));
      byte[] out = new byte[1 + (raw.length >> random.nextInt(8))];

      inflater.reset();
      ByteArrayOutputStream decoded = new ByteArrayOutputStream();
      int at = 0;
      while (!inflater.finished()) {
        int length = Math.min(followed.length - at, 1 + random.nextInt(maxIn));
        int room = 1 + random.nextInt(out.length);
        Progress progress =
            inflater.inflate(Region.of(followed, at, length), Region.of(out, 0, room));
        assertTrue(
            inflater.finished()
                || progress.produced() == room
                || (length > 0 && progress.consumed() == length),
            "stuck with seed " + seed);
        at += progress.consumed();
        decoded.write(out, 0, progress.produced());
      }

      assertArrayEquals(raw, decoded.toByteArray(), "seed " + seed);
      assertEquals(stream.length, at, "seed " + seed);
    }
  }

  @Test
  void aCutStreamNeverFinishes() throws BlockException {
    byte[] stream = Zlib.deflate(Sample.TEXT.bytes(2000), 6, 900);
    for (int length = 0; length < stream.length; length++) {
      inflater.reset();
      inflater.inflate(Region.of(stream, 0, length), Region.of(new byte[3000]));

      assertFalse(inflater.finished(), "cut at " + length);
    }
  }

  @Test
  void aMatchBeforeTheStartIsRefusedAndNotTakenFromTheLastStream() throws BlockException {
    Region out = Region.of(new byte[3000]);
    inflater.inflate(Region.of(Zlib.deflate(Sample.TEXT.bytes(2000), 6, 2000)), out);
    inflater.reset();
    // A final block with fixed codes: a match of length 3 at distance 1, and the end.
    byte[] stream = {0x03, 0x02, 0x00};

    assertThrows(BlockException.class, () -> inflater.inflate(Region.of(stream), out));
  }
}
