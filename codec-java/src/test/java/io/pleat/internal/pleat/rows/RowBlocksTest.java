package io.pleat.internal.pleat.rows;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.dynatrace.hash4j.hashing.Hashing;
import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.pleat.PleatBlockCodec;
import io.pleat.internal.settings.Settings;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Blocks at the edges of the format, which no encoder writes. The host tests read what the native
 * encoder does write, sound and altered.
 */
class RowBlocksTest {
  private static final int SHUFFLE = 0;
  private static final int SORTER_SPILL = 1;
  private static final int ROWS_METHOD = 3;
  private static final int SIZE_HEADER = 4;
  private static final int SPILL_HEADER = 12;

  private static final SectionDecoder NO_SECTIONS =
      (method, src, srcOffset, srcLength, dst, dstOffset, dstLength) -> false;
  private static final PleatBlockCodec NATIVE =
      PleatBlockCodec.of(Settings.from(Map.of("pleat.engine", "software"), ""));

  private static Optional<byte[]> decode(byte[] data, int rawSize) {
    byte[] raw = new byte[rawSize];
    Arrays.fill(raw, (byte) -1);
    boolean sound = RowBlocks.decode(data, 0, data.length, raw, 0, rawSize, NO_SECTIONS);
    return sound ? Optional.of(raw) : Optional.empty();
  }

  private static void decodeNatively(Draft block, byte[] raw) throws BlockException {
    byte[] body =
        ByteBuffer.allocate(5 + block.data().length)
            .order(LITTLE_ENDIAN)
            .putInt((int) Hashing.xxh3_64().hashBytesToLong(raw))
            .put((byte) ROWS_METHOD)
            .put(block.data())
            .array();
    NATIVE.decompress(body, 0, body.length, new byte[raw.length], 0, raw.length, 0);
  }

  private static void assertBothGive(byte[] raw, Draft block) throws BlockException {
    assertThat(decode(block.data(), raw.length)).contains(raw);
    decodeNatively(block, raw);
  }

  /** The bytes are those that the block would give but for the rule that it breaks. */
  private static void assertBothRefuse(byte[] raw, Draft block) {
    assertThat(decode(block.data(), raw.length)).isEmpty();
    assertThatThrownBy(() -> decodeNatively(block, raw)).isInstanceOf(BlockException.class);
  }

  /** Shuffled rows that are all these words. */
  private static byte[] rowsOf(int rows, long... words) {
    ByteBuffer raw = ByteBuffer.allocate(rows * (SIZE_HEADER + 8 * words.length));
    raw.order(LITTLE_ENDIAN);
    while (raw.hasRemaining()) {
      raw.putInt(Integer.reverseBytes(8 * words.length));
      Arrays.stream(words).forEach(raw::putLong);
    }
    return raw.array();
  }

  @Test
  void aNodeHasUpTo32767Rows() throws BlockException {
    assertBothGive(new byte[32_767 * SIZE_HEADER], new Draft(SHUFFLE, 32_767).empty());
    assertBothRefuse(new byte[32_768 * SIZE_HEADER], new Draft(SHUFFLE, 32_768).empty());
  }

  /** Empty rows whose prefixes are 0, as so many nodes inside one another. */
  private static Draft nestedPrefixes(int rows, int nodes) {
    return new Draft(SORTER_SPILL, rows)
        .repeat(nodes - 1, Tag.SCALED, 0, 1)
        .bytes(Tag.ZERO)
        .empty();
  }

  @Test
  void upTo64NodesLieInsideOneAnother() throws BlockException {
    byte[] raw = new byte[100 * SPILL_HEADER];
    assertBothGive(raw, nestedPrefixes(100, 64));
    assertBothRefuse(raw, nestedPrefixes(100, 65));
    assertThat(decode(nestedPrefixes(100, 40_000).data(), 131_072)).isEmpty();
  }

  @Test
  void theWorkOfAllNodesIsLimited() throws BlockException {
    int rows = 524_288 / 64 - 16;
    assertBothGive(new byte[rows * SPILL_HEADER], nestedPrefixes(rows, 63));
    assertBothRefuse(new byte[(rows + 1) * SPILL_HEADER], nestedPrefixes(rows + 1, 63));
  }

  @Test
  void aRecordHasUpTo4096Words() throws BlockException {
    assertBothGive(rowsOf(1, new long[4096]), recordOfZeros(4096));
    assertBothRefuse(rowsOf(1, new long[4097]), recordOfZeros(4097));
  }

  private static Draft recordOfZeros(int words) {
    return new Draft(SHUFFLE, 1).bytes(Tag.RECORD).varint(words).repeat(words, Tag.ZERO);
  }

  @Test
  void sizesAndCountsWhoseSumsWrapAreRefused() {
    for (int huge : new int[] {1 << 17, 1 << 18, 1 << 29, Integer.MIN_VALUE, -8, -1}) {
      int rows = 1 << 14;
      Draft text = new Draft(SHUFFLE, rows).bytes(Tag.POOLED_TEXT).constant(huge);
      assertBothRefuse(new byte[rows * SIZE_HEADER], text);
      for (int elementSize : new int[] {0, 1, 8}) {
        Draft arrays = new Draft(SHUFFLE, 64).bytes(Tag.ARRAY, elementSize).constant(huge);
        assertBothRefuse(rowsOf(64, huge), arrays.bytes(Tag.ZERO, Tag.ZERO));
      }
    }
  }

  @Test
  void dictionariesFullOfUnusedEntriesMayTakeOnly16MiB() {
    assertThat(decode(unusedEntries(60).data(), 64 * (SIZE_HEADER + 8 * 61))).isPresent();
    assertThat(decode(unusedEntries(200).data(), 64 * (SIZE_HEADER + 8 * 204))).isEmpty();
  }

  /** 64 records. Each field takes the one empty entry of a dictionary that has 126 KiB. */
  private static Draft unusedEntries(int fields) {
    int nullWords = (fields + 63) / 64;
    Draft block = new Draft(SHUFFLE, 64).bytes(Tag.RECORD).varint(fields + nullWords);
    for (int field = 0; field < fields; field++) {
      block.bytes(Tag.DICTIONARY_OF_VALUES, 64, Tag.ZERO);
      // The indexes 0, 1, 1 ... into two texts of 0 and 2,048 letters.
      block.bytes(Tag.DICTIONARY_OF_VALUES, 2, Tag.PACKED, 1, 0, 0xFE).repeat(7, 0xFF);
      block.bytes(Tag.ALPHABET_TEXT, Tag.DELTA, 0).constant(2048).bytes(1, 1, 'a');
      block.repeat(2048 / 8, 0);
    }
    return block.repeat(nullWords, Tag.ZERO);
  }

  @Test
  void wideDecimalsAreTheBytesOfBigInteger() throws BlockException {
    for (int exponent = 0; exponent <= 18; exponent++) {
      for (int bit = 0; bit < 64; bit++) {
        for (long digits : new long[] {1L << bit, (1L << bit) - 1, -1L << bit, ~(1L << bit)}) {
          byte[] value =
              BigInteger.valueOf(digits).multiply(BigInteger.TEN.pow(exponent)).toByteArray();
          ByteBuffer words = ByteBuffer.wrap(Arrays.copyOf(value, 16)).order(LITTLE_ENDIAN);
          Draft block = new Draft(SHUFFLE, 2).bytes(Tag.RECORD, 2, Tag.RESERVED_MARK);
          block.bytes(Tag.WIDE_DECIMAL, exponent).wide(digits).bytes(Tag.ZERO);
          assertBothGive(
              rowsOf(2, 0, 16L << 32 | value.length, words.getLong(), words.getLong()), block);
        }
      }
    }
  }

  @Test
  void theDigitsOfADoubleHave52Bits() throws BlockException {
    for (long digits : new long[] {(1L << 51) - 1, -1L << 51}) {
      long bits = Double.doubleToLongBits((double) digits / 1e12);
      assertBothGive(rowsOf(9, bits), doubles(digits));
    }
    for (long digits : new long[] {1L << 51, (-1L << 51) - 1}) {
      assertThat(decode(doubles(digits).data(), rowsOf(9, 0).length)).isEmpty();
    }
  }

  private static Draft doubles(long digits) {
    return new Draft(SHUFFLE, 9).bytes(Tag.WORDS, 8, Tag.DECIMAL_DOUBLES, 12).wide(digits);
  }

  @Test
  void aBlockThatIsCutOrGoesOnOrHasAnotherSizeIsRefused() {
    byte[] data = unusedEntries(2).data();
    int rawSize = 64 * (SIZE_HEADER + 8 * 3);
    for (int size = 0; size < data.length + 9; size++) {
      // The whole block has just been in the scratch, where it must not be found again.
      assertThat(decode(data, rawSize)).isPresent();
      assertThat(decode(Arrays.copyOf(data, size), rawSize).isPresent())
          .isEqualTo(size == data.length);
    }
    assertThat(decode(data, rawSize - 1)).isEmpty();
    assertThat(decode(data, rawSize + 1)).isEmpty();
  }

  @Test
  void threadsDoNotShareScratch() throws Exception {
    List<Callable<Boolean>> readers = new ArrayList<>();
    for (int thread = 0; thread < 16; thread++) {
      long word = 0x0101_0101_0101_0101L * thread;
      byte[] data = new Draft(SHUFFLE, 9000).bytes(Tag.WORDS, 8).wide(word).data();
      byte[] raw = rowsOf(9000, word);
      readers.add(
          () ->
              IntStream.range(0, 200)
                  .allMatch(time -> Arrays.equals(decode(data, raw.length).orElseThrow(), raw)));
    }
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      for (Future<Boolean> allRight : threads.invokeAll(readers)) {
        assertThat(allRight.get()).isTrue();
      }
    } finally {
      threads.shutdown();
    }
  }

  @Test
  void scratchIsKeptUnlessItHasGrownLarge() {
    // Empties the pool of what other tests left.
    Stream.generate(Scratch::lease)
        .limit(2L * Runtime.getRuntime().availableProcessors())
        .forEach(unused -> {});
    Scratch scratch = Scratch.lease();
    byte[] array = scratch.bytes(1 << 17);
    scratch.release();
    assertThat(Scratch.lease()).isSameAs(scratch);
    assertThat(scratch.bytes(1 << 17)).isSameAs(array);
    for (int i = 0; i < 32; i++) {
      assertThat(scratch.bytes(1 << 17)).isNotSameAs(array);
    }
    scratch.release();
    assertThat(Scratch.lease()).isNotSameAs(scratch);
  }
}
