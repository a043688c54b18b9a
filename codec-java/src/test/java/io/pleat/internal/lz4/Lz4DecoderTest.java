package io.pleat.internal.lz4;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.jni.NativeLz4;
import io.pleat.internal.loader.NativeLibrary;
import io.pleat.internal.stream.Sample;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import net.jpountz.lz4.LZ4Factory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class Lz4DecoderTest {
  private static final int SEEDS = Boolean.getBoolean("tests.all") ? 300_000 : 10_000;
  private static final int MARGIN = 50;
  private static final Lz4Codec IN_JAVA = new JavaLz4Codec();

  /** One literal, a match of four bytes, and so many last literals, to take either path. */
  private static Region blockWithOffset(int offset, int lastLiterals) {
    ByteBuffer block = ByteBuffer.allocate(6 + lastLiterals);
    block.put(new byte[] {0x10, 'x', (byte) offset, 0, (byte) 0xF0, (byte) (lastLiterals - 15)});
    return Region.of(block.array());
  }

  @ParameterizedTest
  @ValueSource(ints = {15, 100})
  void refusesAnOffsetOfZeroOrOneBeforeTheHistory(int lastLiterals) {
    Region out = Region.of(new byte[300], MARGIN, 200);

    assertEquals(Status.MALFORMED, IN_JAVA.decode(blockWithOffset(0, lastLiterals), out, 10));
    assertEquals(Status.MALFORMED, IN_JAVA.decode(blockWithOffset(12, lastLiterals), out, 10));
    assertEquals(5 + lastLiterals, IN_JAVA.decode(blockWithOffset(11, lastLiterals), out, 10));
  }

  @Test
  void aLengthBeyondThirtyTwoBitsDoesNotWrap() {
    byte[] block = new byte[(int) ((1L << 32) / 255) + 15];
    Arrays.fill(block, (byte) 0xFF);
    System.arraycopy(new byte[] {0x1F, 'x', 1, 0}, 0, block, 0, 4);
    System.arraycopy(new byte[] {0, 0x50, 1, 2, 3, 4, 5}, 0, block, block.length - 7, 7);

    assertEquals(Status.NO_ROOM, IN_JAVA.decode(Region.of(block), Region.of(new byte[5000]), 0));
  }

  /** The two start from different stale bytes, so that none can reach the output unnoticed. */
  @Test
  void judgesDamagedBlocksAsTheNativeDecoderDoesAndStaysInsideItsRoom() {
    NativeLibrary.require();
    int accepted = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      byte[] raw = (seed % 2 == 0 ? Sample.ROWS : Sample.TEXT).bytes(1 + random.nextInt(1500));
      byte[] block = LZ4Factory.safeInstance().fastCompressor().compress(raw);
      for (int changes = random.nextInt(3); changes > 0; changes--) {
        block[random.nextInt(block.length)] =
            (byte) (random.nextInt(4) == 0 ? 0 : random.nextInt());
      }
      int length = random.nextInt(8) == 0 ? random.nextInt(block.length) : block.length;
      int history = random.nextInt(2) * random.nextInt(300);
      int room = history + Math.max(0, raw.length + random.nextInt(3) * (random.nextInt(60) - 10));
      byte[] stale = Sample.RANDOM.bytes(MARGIN + room + MARGIN);
      byte[] inJava = stale.clone();
      byte[] natively = Arrays.copyOf(Arrays.copyOf(stale, MARGIN + history), stale.length);

      int size =
          (int)
              IN_JAVA.decode(Region.of(block, 0, length), Region.of(inJava, MARGIN, room), history);

      assertEquals(
          NativeLz4.decompress(block, 0, length, natively, MARGIN, room, history, -1, -1),
          size,
          "seed " + seed);
      int end = MARGIN + history + Math.max(size, 0);
      assertArrayEquals(Arrays.copyOf(natively, end), Arrays.copyOf(inJava, end), "seed " + seed);
      assertArrayEquals(
          Arrays.copyOfRange(stale, MARGIN + room, stale.length),
          Arrays.copyOfRange(inJava, MARGIN + room, stale.length),
          "seed " + seed);
      accepted += size < 0 ? 0 : 1;
    }
    assertThat(accepted).isBetween(SEEDS / 10, SEEDS * 9 / 10);
  }
}
