package io.pleat.internal.lz4;

import static io.pleat.internal.lz4.Bytes.ascii;
import static io.pleat.internal.lz4.Bytes.bigEndian;
import static io.pleat.internal.lz4.Bytes.littleEndian;
import static io.pleat.internal.stream.Format.LZ4_BLOCK;
import static io.pleat.internal.stream.Format.LZ4_FRAME;
import static io.pleat.internal.stream.Format.LZ4_HADOOP;
import static io.pleat.internal.stream.Streams.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrowsExactly;

import io.pleat.internal.pleat.PleatFraming;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Allocations;
import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.Sample;
import io.pleat.internal.stream.Streams;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.xxhash.XXHashFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.xerial.snappy.Snappy;

/** Streams that break their format's rules or are of another, and what is said of them. */
@Tag("plain-java")
final class Lz4RefusalTest {
  private static final byte[] TEXT = Sample.TEXT.bytes(3000);
  private static final byte[] END_MARK = littleEndian(0);

  // Descriptors, for blocks of 64 KiB.
  private static final byte[] INDEPENDENT = Bytes.of(0x60, 0x40);
  private static final byte[] LINKED = Bytes.of(0x40, 0x40);

  @ParameterizedTest
  @MethodSource(Format.OF_LZ4)
  void bytesOfAnotherFormatAreNamedAtTheStartOrAfterAStream(Format format) throws IOException {
    ByteArrayOutputStream gzip = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(gzip)) {
      out.write(TEXT);
    }
    Map<String, byte[]> streams =
        Map.of(
            "Spark's lz4 (LZ4Block)", LZ4_BLOCK.compress(TEXT),
            "Hadoop's blocks", LZ4_HADOOP.compress(TEXT),
            "an LZ4 frame", LZ4_FRAME.compress(TEXT),
            "a Pleat frame", Streams.write(new PleatFraming(Settings.fromSystemProperties()), TEXT),
            "gzip", gzip.toByteArray());
    byte[] own = format.compress(TEXT);
    streams.forEach(
        (name, stream) -> {
          if (!Arrays.equals(stream, own)) {
            assertThat(errorOf(format, stream)).contains("at byte 0: it looks like " + name);
            assertThat(errorOf(format, join(own, stream)))
                .contains("at byte " + own.length + ": it looks like " + name);
          }
        });
  }

  @Test
  void whatHasNoMagicIsSuggestedByHadoopsReader() throws IOException {
    byte[] snappy = Snappy.compress(TEXT);

    assertThat(errorOf(LZ4_HADOOP, join(bigEndian(TEXT.length), bigEndian(snappy.length), snappy)))
        .contains("Hadoop's snappy");
    assertThat(errorOf(LZ4_HADOOP, LZ4Factory.safeInstance().fastCompressor().compress(TEXT)))
        .contains("a bare LZ4 block");
  }

  @Test
  void aHugeSizeIsRefusedBeforeAnythingIsAllocated() throws IOException {
    int huge = Integer.MAX_VALUE;
    assertRefusedCheaply(LZ4_BLOCK, blockHeader(0x2F, 100, huge), "its limit is 33554432");
    assertRefusedCheaply(LZ4_BLOCK, blockHeader(0x25, 200, 32769), "its limit is 32768");
    assertRefusedCheaply(LZ4_BLOCK, blockHeader(0x2F, 100, -1), "claims 4294967295 bytes");
    assertRefusedCheaply(LZ4_BLOCK, blockHeader(0x2F, huge, 100), "impossible body");
    assertRefusedCheaply(LZ4_BLOCK, blockHeader(0x2F, 100, 1 << 25), "impossible body");
    assertRefusedCheaply(LZ4_BLOCK, blockHeader(0x1F, 100, 1 << 25), "impossible body");
    assertRefusedCheaply(LZ4_HADOOP, join(bigEndian(huge), bigEndian(huge)), "limit of a chunk");
    assertRefusedCheaply(LZ4_HADOOP, join(bigEndian(100), bigEndian(1 << 25)), "claims a chunk");
    assertRefusedCheaply(LZ4_HADOOP, join(bigEndian(-1), bigEndian(100)), "claims a chunk");
    assertRefusedCheaply(
        LZ4_HADOOP, join(bigEndian(huge), sizedBigEndian(Bytes.of(0x10, 'a'))), "cut short");
    assertRefusedCheaply(
        LZ4_FRAME, join(header(INDEPENDENT), littleEndian(65537)), "limit is 65536");
    assertRefusedCheaply(LZ4_FRAME, join(littleEndian(0x184D2A50), littleEndian(-1)), "cut short");
    assertRefusedCheaply(
        LZ4_FRAME, join(littleEndian(0x184C2102), littleEndian(huge)), "Not the LZ4 frame format");
  }

  @Test
  void aHadoopChunkOverTheLimitIsRefusedWithTheLimit() {
    int rawSize = (64 << 20) + 1;
    byte[] chunk = LZ4Factory.fastestInstance().fastCompressor().compress(new byte[rawSize]);

    assertThat(errorOf(LZ4_HADOOP, join(bigEndian(rawSize), sizedBigEndian(chunk))))
        .contains("limit of 67108864 bytes");
  }

  @Test
  void aBlockOfAnotherSizeThanItsHeaderGivesIsRefused() {
    byte[] block = LZ4Factory.safeInstance().fastCompressor().compress(TEXT);

    assertThat(errorOf(LZ4_BLOCK, join(blockHeader(0x25, block.length, TEXT.length + 1), block)))
        .contains("block at byte 0 is shorter than its header says");
    assertThat(errorOf(LZ4_BLOCK, join(blockHeader(0x25, block.length, TEXT.length - 1), block)))
        .contains("block at byte 0");
    assertThat(errorOf(LZ4_HADOOP, join(bigEndian(TEXT.length - 1), sizedBigEndian(block))))
        .contains("block at byte 0 is malformed");
  }

  @Test
  void aDamagedBlockInABatchIsReportedAtItsOwnByte() throws IOException {
    byte[] stream = LZ4_BLOCK.compress(Sample.RANDOM.bytes(4 * 32768));
    int third = 2 * (21 + 32768);
    stream[third + 100] ^= 1;

    assertThat(errorOf(LZ4_BLOCK, stream))
        .contains("block at byte " + third + " fails its checksum");
  }

  @Test
  void aMatchCannotReachBeyondWhatItsBlockMaySee() throws IOException {
    byte[] stored = join(littleEndian(0x80000004), ascii("fold"));
    byte[] linked = join(header(LINKED), stored, matchBlock(5), END_MARK);
    assertThat(LZ4_FRAME.decompress(linked)).isEqualTo(ascii("fold-folddone in order"));

    for (byte[] stream :
        new byte[][] {
          join(header(LINKED), stored, matchBlock(6), END_MARK),
          join(header(LINKED), stored, matchBlock(0), END_MARK),
          join(header(INDEPENDENT), stored, matchBlock(5), END_MARK),
          join(linked, header(LINKED), matchBlock(5), END_MARK)
        }) {
      assertThat(errorOf(LZ4_FRAME, stream)).contains("is malformed");
    }
  }

  @Test
  void emptyBlocksInAFrameAreNotItsEnd() throws IOException {
    byte[] empty = join(littleEndian(0x80000000), littleEndian(1), Bytes.of(0));
    byte[] stored = join(littleEndian(0x80000004), ascii("fold"));
    for (byte[] descriptor : new byte[][] {INDEPENDENT, LINKED}) {
      assertThat(LZ4_FRAME.decompress(join(header(descriptor), empty, stored, empty, END_MARK)))
          .isEqualTo(ascii("fold"));
    }
  }

  @Test
  void aFramesContentMustHaveItsStatedSize() throws IOException {
    byte[] blocks = join(littleEndian(0x80000004), ascii("fold"), END_MARK);

    assertThat(LZ4_FRAME.decompress(join(sizedHeader(4, 0), blocks))).isEqualTo(ascii("fold"));
    assertThat(errorOf(LZ4_FRAME, join(sizedHeader(3, 0), blocks))).contains("frame's size of 3");
    assertThat(errorOf(LZ4_FRAME, join(sizedHeader(4, 1), blocks)))
        .contains("4 bytes, not 4294967300");
  }

  @Test
  void aBlockThatIsLostFromAFrameFailsTheContentsChecksum() throws IOException {
    byte[] frame = LZ4_FRAME.compress(Sample.RANDOM.bytes(300_000));
    byte[] rest = Arrays.copyOfRange(frame, 7 + 4 + 262_144 + 4, frame.length);

    assertThat(errorOf(LZ4_FRAME, join(Arrays.copyOf(frame, 7), rest)))
        .contains("content fails its checksum");
  }

  @Test
  void aFrameThatNamesADictionaryOrUsesWhatIsReservedIsRefused() {
    assertThat(errorOf(LZ4_FRAME, header(join(Bytes.of(0x61, 0x40), littleEndian(77)))))
        .contains("dictionary 77");
    for (int descriptor : new int[] {0x2040, 0xA040, 0x6240, 0x6030, 0x6041, 0x60C0}) {
      assertThat(errorOf(LZ4_FRAME, header(Bytes.of(descriptor >> 8, descriptor))))
          .contains("unknown descriptor 0x" + Integer.toHexString(descriptor));
    }
  }

  private static void assertRefusedCheaply(Format format, byte[] stream, String message)
      throws IOException {
    assertThat(errorOf(format, stream)).contains(message);
    assertThat(Allocations.of(() -> errorOf(format, stream))).isLessThan(256 * 1024);
  }

  private static String errorOf(Format format, byte[] stream) {
    return assertThrowsExactly(IOException.class, () -> format.decompress(stream)).getMessage();
  }

  private static byte[] blockHeader(int token, int bodySize, int rawSize) {
    return join(
        ascii("LZ4Block"),
        Bytes.of(token),
        littleEndian(bodySize),
        littleEndian(rawSize),
        END_MARK);
  }

  private static byte[] sizedBigEndian(byte[] chunk) {
    return join(bigEndian(chunk.length), chunk);
  }

  private static byte[] header(byte[] descriptor) {
    int hash = XXHashFactory.safeInstance().hash32().hash(descriptor, 0, descriptor.length, 0);
    return join(littleEndian(0x184D2204), descriptor, Bytes.of(hash >> 8));
  }

  private static byte[] sizedHeader(int low, int high) {
    return header(join(Bytes.of(0x68, 0x40), littleEndian(low), littleEndian(high)));
  }

  /** A frame's block of one literal, a match of four bytes, and the literals that must end it. */
  private static byte[] matchBlock(int distance) {
    byte[] body = join(Bytes.of(0x10, '-', distance, 0, 0xD0), ascii("done in order"));
    return join(littleEndian(body.length), body);
  }
}
