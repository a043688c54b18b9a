package io.pleat.hosttests.rows;

import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.hosttests.Frames;
import io.pleat.hosttests.reference.BrokenRule;
import io.pleat.hosttests.reference.ReferenceDecoder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Pleat reads row blocks that its own encoder would not write. One byte of a block is changed; if
 * docs/format.md still allows the block, Pleat must decode it as the reference decoder does.
 */
final class AlteredBlocksIT {
  private static final int TABLES = 30;
  private static final int CHANGES = Boolean.getBoolean("tests.all") ? 2000 : 100;

  @ParameterizedTest
  @EnumSource
  void whatTheFormatAllowsDecodesAsItSays(Layout layout) throws IOException {
    int allowed = 0;
    int refused = 0;
    for (int seed = 0; seed < TABLES; seed++) {
      Random random = new Random(Values.scramble(seed) ^ layout.name().hashCode());
      Table table = new Table(random, 1 + random.nextInt(8));
      byte[] frame = RoundTrips.compress(layout.write(table, 4000, random), "lz4");
      List<Frames.Block> blocks = Frames.parse(frame).blocks();
      Frames.Block block = blocks.get(0);
      if (blocks.size() > 1 || block.method != Frames.Method.ROWS) {
        continue;
      }
      for (int change = 0; change < CHANGES; change++) {
        byte[] data = block.data();
        int at = random.nextInt(data.length);
        data[at] ^= (byte) (random.nextBoolean() ? 1 << random.nextInt(8) : random.nextInt(256));
        Optional<byte[]> raw = decode(data, block.rawSize);
        if (raw.isPresent()) {
          String name = "seed " + seed + ", change " + change + ", " + table;
          RoundTrips.assertEveryLevelReads(withBlock(frame, data, raw.get()), raw.get(), name);
          allowed++;
        } else {
          refused++;
        }
      }
    }
    assertThat(allowed).as("changes that the format allows").isGreaterThan(CHANGES);
    assertThat(refused).as("changes that break a rule").isPositive();
  }

  private static Optional<byte[]> decode(byte[] data, int rawSize) {
    try {
      return Optional.of(new ReferenceDecoder().decodeRowBlock(data, rawSize));
    } catch (BrokenRule e) {
      return Optional.empty();
    }
  }

  /** A frame of one row block, with other data of the same size and the checksum to match. */
  private static byte[] withBlock(byte[] frame, byte[] data, byte[] raw) {
    return ByteBuffer.wrap(frame.clone())
        .order(ByteOrder.LITTLE_ENDIAN)
        .position(frame.length - data.length - 5)
        .putInt(ReferenceDecoder.checksum(raw, 0))
        .put((byte) Frames.Method.ROWS.code)
        .put(data)
        .array();
  }
}
