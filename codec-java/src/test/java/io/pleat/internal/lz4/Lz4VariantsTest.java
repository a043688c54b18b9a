package io.pleat.internal.lz4;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.DamagedBlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.settings.Settings;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.xxhash.XXHashFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each native decoder, and plain Java's, agrees with lz4-java through every kind of buffer. */
@ParameterizedClass
@MethodSource("decoders")
final class Lz4VariantsTest {
  private static final LZ4Factory REFERENCE = LZ4Factory.safeInstance();
  private static final int SEEDS = Boolean.getBoolean("tests.all") ? 3000 : 120;
  private static final int MARGIN = 40;
  private static final byte UNTOUCHED = 0x5A;

  private enum Memory {
    HEAP,
    DIRECT,
    SLICED_HEAP,
    SLICED_DIRECT;

    /** A buffer whose remaining bytes are these, with a margin on both sides. */
    ByteBuffer holding(byte[] bytes) {
      int skipped = this == SLICED_HEAP || this == SLICED_DIRECT ? 7 : 0;
      byte[] all = withMargins(bytes);
      int size = skipped + all.length;
      boolean direct = this == DIRECT || this == SLICED_DIRECT;
      ByteBuffer base = direct ? ByteBuffer.allocateDirect(size) : ByteBuffer.allocate(size);
      return base.position(skipped).slice().put(all).position(MARGIN).limit(MARGIN + bytes.length);
    }
  }

  private final Lz4Codec codec;

  Lz4VariantsTest(String engine, Lz4Variant variant) {
    codec = Lz4Codec.of(Settings.from(Map.of("pleat.engine", engine), ""), variant);
  }

  static Stream<Arguments> decoders() {
    return Stream.concat(
        Stream.of(Lz4Variant.values()).map(variant -> Arguments.of("software", variant)),
        Stream.of(Arguments.of("java", Lz4Variant.ADAPTIVE)));
  }

  @Test
  void decodesGeneratedBlocksBetweenAnyTwoKindsOfBuffer() throws BlockException {
    for (int seed = 0; seed < SEEDS; seed++) {
      Block block = new Block(seed);
      int kinds = Memory.values().length;
      ByteBuffer in = Memory.values()[seed % kinds].holding(block.compressed);
      ByteBuffer out = Memory.values()[seed / kinds % kinds].holding(new byte[block.raw.length]);
      boolean readOnly = seed / (kinds * kinds) % 2 == 1;

      int size =
          codec.decompress(
              Region.toRead(readOnly ? in.asReadOnlyBuffer() : in), Region.toWrite(out));

      assertEquals(block.raw.length, size, "seed " + seed);
      assertEquals(ByteBuffer.wrap(withMargins(block.raw)), out.clear(), "seed " + seed);
    }
  }

  @Test
  void decodesAndHashesBatchesOfUnequalBlocks() throws BlockException {
    for (int seed = 0; seed < SEEDS; seed += 5) {
      List<Block> blocks = new ArrayList<>();
      ByteArrayOutputStream compressed = new ByteArrayOutputStream();
      ByteArrayOutputStream raw = new ByteArrayOutputStream();
      Lz4Batch batch = new Lz4Batch();
      for (int i = 0; i <= seed % 7; i++) {
        Block block = new Block(seed + i);
        boolean stored = (seed + i) % 6 == 0;
        byte[] body = stored ? block.raw : block.compressed;
        batch.add(compressed.size(), body.length, stored, raw.size(), block.raw.length);
        compressed.writeBytes(body);
        raw.writeBytes(block.raw);
        blocks.add(block);
      }
      Memory memory = Memory.values()[seed % Memory.values().length];
      ByteBuffer in = memory.holding(compressed.toByteArray()).asReadOnlyBuffer();
      ByteBuffer out = memory.holding(new byte[raw.size()]);

      codec.decompressAndHashEach(Region.toRead(in), batch, Region.toWrite(out), seed);

      assertEquals(ByteBuffer.wrap(withMargins(raw.toByteArray())), out.clear(), "seed " + seed);
      for (int i = 0; i < blocks.size(); i++) {
        byte[] bytes = blocks.get(i).raw;
        assertEquals(bytes.length, batch.rawSize(i));
        assertEquals(
            XXHashFactory.safeInstance().hash32().hash(bytes, 0, bytes.length, seed),
            batch.hash(i));
      }
    }
  }

  @Test
  void refusesABlockThatHasOneByteTooLittleRoomAloneOrAsTheSecondOfTwo() {
    for (int seed = 0; seed < SEEDS; seed += 3) {
      Block block = new Block(seed);
      int size = block.raw.length;
      Region in = Region.of(block.compressed);
      byte[] out = withMargins(new byte[2 * size - 1]);
      Region rooms = Region.of(out, MARGIN, 2 * size - 1);
      Lz4Batch pair = new Lz4Batch();
      pair.add(0, in.length(), /* stored= */ false, 0, size);
      pair.add(0, in.length(), /* stored= */ false, size, size - 1);

      assertThrows(BlockException.class, () -> codec.decompress(in, rooms.skip(size)));
      DamagedBlockException error =
          assertThrows(DamagedBlockException.class, () -> codec.decompressEach(in, pair, rooms));

      assertEquals(1, error.index());
      assertArrayEquals(block.raw, Arrays.copyOfRange(out, MARGIN, MARGIN + pair.rawSize(0)));
      assertEquals(UNTOUCHED, out[MARGIN + rooms.length()]);
    }
  }

  @Test
  void lz4JavaDecodesWhatIsCompressedFromAnyKindOfBuffer() throws BlockException {
    for (int seed = 0; seed < 2 * Memory.values().length; seed++) {
      byte[] raw = new Block(seed).raw;
      ByteBuffer in = Memory.values()[seed / 2].holding(raw);
      ByteBuffer out =
          Memory.values()[seed % Memory.values().length].holding(
              new byte[Lz4Codec.maxCompressedSize(raw.length)]);

      byte[] compressed = new byte[codec.compress(Region.toRead(in), Region.toWrite(out))];
      out.get(compressed);

      assertArrayEquals(raw, REFERENCE.safeDecompressor().decompress(compressed, raw.length));
    }
  }

  private static byte[] withMargins(byte[] bytes) {
    byte[] all = new byte[MARGIN + bytes.length + MARGIN];
    Arrays.fill(all, UNTOUCHED);
    System.arraycopy(bytes, 0, all, MARGIN, bytes.length);
    return all;
  }

  /** Sequences drawn at random, which reach distances and lengths that no encoder favours. */
  private static final class Block {
    final byte[] compressed;
    final byte[] raw;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Random random;

    Block(int seed) {
      random = new Random(seed * 0x9E3779B97F4A7C15L);
      int wanted = upTo(17);
      int literalBits = random.nextInt(10);
      int matchBits = random.nextInt(11);
      int size = 0;
      while (size < wanted) {
        int literals = Math.max(upTo(literalBits), size == 0 ? 1 : 0);
        int beyondFour = upTo(matchBits);
        putLiterals(literals, Math.min(beyondFour, 15));
        int distance = 1 + upTo(16) % Math.min(65535, size + literals);
        out.write(distance);
        out.write(distance >> 8);
        putLongLength(beyondFour);
        size += literals + 4 + beyondFour;
      }
      // With these, no match starts in the last twelve bytes, as the format demands.
      int last = (size == 0 ? 1 : 8) + upTo(6);
      putLiterals(last, 0);
      compressed = out.toByteArray();
      raw = REFERENCE.safeDecompressor().decompress(compressed, size + last);
    }

    /** Below 2 to the power of {@code bits}, with every order of magnitude as likely. */
    private int upTo(int bits) {
      return random.nextInt(1 << random.nextInt(bits + 1));
    }

    private void putLiterals(int count, int matchCode) {
      out.write((Math.min(count, 15) << 4) | matchCode);
      putLongLength(count);
      byte[] literals = new byte[count];
      random.nextBytes(literals);
      out.writeBytes(literals);
    }

    private void putLongLength(int length) {
      for (int rest = length - 15; rest >= 0; rest -= 255) {
        out.write(Math.min(rest, 255));
      }
    }
  }
}
