package io.pleat.internal.gzip;

import static io.pleat.internal.gzip.Gzips.appendedTo;
import static io.pleat.internal.gzip.Gzips.bgzf;
import static io.pleat.internal.gzip.Gzips.deflate;
import static io.pleat.internal.gzip.Gzips.flipped;
import static io.pleat.internal.gzip.Gzips.foreignBlock;
import static io.pleat.internal.gzip.Gzips.marked;
import static io.pleat.internal.gzip.Gzips.ordinary;
import static io.pleat.internal.gzip.Gzips.read;
import static io.pleat.internal.gzip.Gzips.trailer;
import static io.pleat.internal.settings.DeflateLevel.DEFAULT;
import static io.pleat.internal.stream.Streams.join;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrowsExactly;

import io.pleat.internal.pleat.PleatFraming;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.FramedInputStream;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.PushDecompressor;
import io.pleat.internal.stream.PushedReading;
import io.pleat.internal.stream.Sample;
import io.pleat.internal.stream.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** gzip as other programs write, join and edit it. */
@Tag("plain-java")
final class GzipReaderTest {
  private final byte[] text = Sample.TEXT.bytes(3000);
  private final byte[] plain = ordinary(text, 6);

  @Test
  void readsEveryCombinationOfOptionalHeaderFields() throws IOException {
    for (int flags = 0; flags < 32; flags++) {
      byte[] gzip = join(header(flags), deflate(text, 6), trailer(text));

      assertReadsAsTheJdkDoes(join(gzip, gzip), join(text, text));
    }
  }

  @Test
  void refusesAHeaderThatBreaksTheFormat() {
    byte[] body = join(deflate(text, 6), trailer(text));

    assertThat(refusalOf(flipped(header(31), 8 * 5), body))
        .contains("byte 0", "header", "checksum");
    assertThat(refusalOf(header(32), body)).contains("reserved flags");
    assertThat(refusalOf(plain, flipped(plain, 16))).contains("byte " + plain.length, "method 9");
  }

  @Test
  void refusesANameWithoutAnEndBeforeItFillsMemory() {
    byte[] endless = new byte[300_000];
    Arrays.fill(endless, (byte) 'x');

    assertThat(refusalOf(Arrays.copyOf(header(8), 10), endless)).contains("limit of 262144");
  }

  @Test
  void ignoresAnExtraFieldThatIsMalformedOrOfANewerVersion() throws IOException {
    byte[][] extras = {{}, {1}, {'B', 'C', 2, 0, 5}, {'P', 'L', 1, 0, 9}, {'B', 'C', 2, 0, 0, 0}};
    for (byte[] extra : extras) {
      assertReadsAsTheJdkDoes(join(Gzips.headerWith(extra), deflate(text, 6), trailer(text)), text);
    }
  }

  @Test
  void saysWhichPartOfTheTrailerIsWrong() {
    assertThat(refusalOf(flipped(plain, 8 * plain.length - 33))).contains("fails its checksum");
    assertThat(refusalOf(flipped(plain, 8 * plain.length - 1))).contains("length that its trailer");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 9, 10_000})
  void acceptsZerosAfterTheLastMember(int count) throws IOException {
    for (byte[] gzip : List.of(plain, marked(text, 1000, DEFAULT), bgzf(text, 1000, DEFAULT))) {
      assertReadsAsTheJdkDoes(join(gzip, new byte[count]), text);
    }
  }

  @Test
  void refusesOtherTrailingBytesAsHadoopDoes() {
    String where = "at byte " + plain.length;

    assertThat(refusalOf(plain, new byte[] {'\n'})).contains("Not a gzip member " + where);
    assertThat(refusalOf(plain, new byte[5], plain)).contains("padding " + where);
    assertThat(refusalOf(new byte[100])).contains("Not a gzip member at byte 0");
  }

  @Test
  void namesOtherFormats() throws IOException {
    Framing zlib = Format.ZLIB.framing(DEFAULT);
    Framing qat = Format.QAT.framing(DEFAULT);

    assertThat(refusalOf(Streams.write(zlib, text))).contains("looks like zlib");
    assertThat(refusalOf(QatFiles.block(text, 1000))).contains(".qat");
    assertThat(refusalOf(Streams.write(new PleatFraming(Gzips.SETTINGS), text)))
        .contains("Pleat frame");
    assertThatIOException()
        .isThrownBy(() -> Streams.read(zlib, plain))
        .withMessageContaining("like gzip");
    assertThatIOException()
        .isThrownBy(() -> Streams.read(qat, plain))
        .withMessageContaining("like gzip");
  }

  @Test
  void saysThatZlibNeedsItsDictionary() {
    byte[] header = {0x78, (byte) 0xBB, 1, 2, 3, 4};

    assertThatIOException()
        .isThrownBy(
            () -> Streams.read(Format.ZLIB.framing(DEFAULT), join(header, deflate(text, 6))))
        .withMessageContaining("preset dictionary");
  }

  @Test
  void readsAMarkedMemberWhoseHeaderWasEditedOrReplaced() throws IOException {
    byte[] gzip = marked(text, 1000, DEFAULT);
    byte[] body = Arrays.copyOfRange(gzip, Gzips.MARKED_HEADER_SIZE, gzip.length);

    assertReadsAsTheJdkDoes(Gzips.renamed(gzip), text);
    assertReadsAsTheJdkDoes(join(header(0), body), text);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 9})
  void readsAMemberThatWasCompressedAfreshUnderItsOldHeader(int level) throws IOException {
    byte[] raw = Sample.ROWS.bytes(60_000);
    List<byte[]> headers =
        List.of(
            Arrays.copyOf(marked(raw, 1000, DEFAULT), Gzips.MARKED_HEADER_SIZE),
            Arrays.copyOf(Streams.write(Gzips.READER, raw), GzipHeader.SIZED_SIZE),
            Arrays.copyOf(bgzf(raw, 65280, DEFAULT), GzipHeader.BGZF_SIZE));
    for (byte[] header : headers) {
      byte[] gzip = join(header, deflate(raw, level), trailer(raw));

      assertArrayEquals(raw, read(gzip));
      assertArrayEquals(join(raw, raw, text), read(join(gzip, gzip, plain)));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 100_000})
  void readsAMarkedMemberThatWasAppendedTo(int size) throws IOException {
    byte[] raw = Sample.RANDOM.bytes(400_010);
    byte[] more = join(Arrays.copyOfRange(raw, raw.length - 30_000, raw.length), new byte[size]);
    byte[] gzip = appendedTo(marked(raw, 200_000, DEFAULT), raw, more);

    assertReadsAsTheJdkDoes(gzip, join(raw, more));
  }

  @Test
  void readsAStreamThatWasFlushedAsFarAsItHasCome() throws IOException {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    OutputStream out = new GZIPOutputStream(sink, /* syncFlush= */ true);
    out.write(text);
    out.flush();
    InputStream in = reading(sink.toByteArray());

    assertThat(in.readNBytes(text.length)).isEqualTo(text);
    assertThatIOException().isThrownBy(in::read).withMessageContaining("cut short");
  }

  /** An inflater reads ahead, and must give the trailer back though its output was full. */
  @Test
  void findsTheTrailerWhenAMemberEndsAroundTheEndOfAChunk() throws IOException {
    for (int edge : new int[] {4096, 65536, 256 * 1024}) {
      for (int size = edge - 12; size <= edge + 12; size++) {
        byte[] raw = Sample.TEXT.bytes(size);
        assertArrayEquals(join(raw, text), read(join(ordinary(raw, 1), plain)), "size " + size);
      }
    }
  }

  @Test
  void deliversNothingOfADamagedPieceOrBlockAndAllThatIsBeforeIt() throws IOException {
    byte[] raw = Sample.RANDOM.bytes(30_000);
    for (byte[] gzip : List.of(marked(raw, 10_000, DEFAULT), bgzf(raw, 10_000, DEFAULT))) {
      InputStream in = reading(flipped(gzip, 8 * 25_000));

      assertThat(in.readNBytes(20_000)).isEqualTo(Arrays.copyOf(raw, 20_000));
      assertThatIOException().isThrownBy(in::read).withMessageContainingAll("at byte", "checksum");
    }
  }

  @Test
  void deliversNothingOfASizedMemberThatDamageHasMadeLongerThanAnyPiece() throws IOException {
    byte[] raw = Sample.TEXT.bytes(PieceWriter.MAX_PIECE_SIZE);
    byte[] body = deflate(join(Sample.ROWS.bytes(1000), raw), 1);
    byte[] size = Gzips.littleEndian(4).putInt(1 | body.length << 8).array();
    byte[] file =
        join(Gzips.headerWith(join(new byte[] {'P', 'L', 4, 0}, size)), body, trailer(raw));

    try (InputStream in = new FramedInputStream(Gzips.READER, new ByteArrayInputStream(file))) {
      assertThatIOException().isThrownBy(in::read).withMessageContaining("fails its checksum");
    }
  }

  @Test
  void pushedInputFinishesThoughTheLastHeaderOverstatesItsSize() throws IOException {
    byte[] header = Gzips.headerWith(new byte[] {'P', 'L', 4, 0, 1, 0, 0, 1});
    byte[] file = join(plain, header, deflate(text, 6), trailer(text));
    PushDecompressor decompressor = new PushDecompressor(Gzips.READER);
    byte[] raw = new byte[2 * text.length];

    decompressor.push(file, 0, file.length);

    assertThat(decompressor.take(raw, 0, raw.length)).isEqualTo(raw.length);
    assertArrayEquals(join(text, text), raw);
    assertThat(decompressor.finished()).isTrue();
  }

  @Test
  void noticesAnExtraFieldThatOneFlippedBitHasStretchedOverAWholeBlock() throws IOException {
    // Stored, and so a block of 256 bytes.
    byte[] first = foreignBlock(Sample.RANDOM.bytes(225));
    byte[] damaged = flipped(join(first, foreignBlock(text), foreignBlock(new byte[0])), 8 * 11);

    assertArrayEquals(text, Gzips.readWithJdk(damaged), "the JDK loses the block");
    assertThat(refusalOf(damaged)).contains("byte 0", "runs over the next member");
  }

  @Test
  void noticesAPieceThatIsLostOrRepeated() throws IOException {
    byte[] gzip = marked(Sample.RANDOM.bytes(3000), 1000, DeflateLevel.STORED);
    int stride = (gzip.length - Gzips.MARKED_HEADER_SIZE - 10) / 3;
    int second = Gzips.MARKED_HEADER_SIZE + stride;
    byte[] start = Arrays.copyOf(gzip, second);

    assertThat(refusalOf(start, Arrays.copyOfRange(gzip, second + stride, gzip.length)))
        .contains("marker at byte " + second);
    assertThat(refusalOf(start, Arrays.copyOfRange(gzip, second - stride, gzip.length)))
        .contains("marker at byte " + second);
  }

  @ParameterizedTest
  @ValueSource(ints = {3000, 65280, 65498, 65536})
  void readsBgzfWithoutItsEndBlock(int size) throws IOException {
    byte[] raw = Sample.TEXT.bytes(size);
    byte[] own = bgzf(raw, 1000, DEFAULT);

    assertReadsAsTheJdkDoes(join(foreignBlock(raw), foreignBlock(raw)), join(raw, raw));
    assertReadsAsTheJdkDoes(Arrays.copyOf(own, own.length - 28), raw);
  }

  @Test
  void refusesZerosInPlaceOfBgzfsLastBlocks() {
    byte[] block = foreignBlock(text);

    assertThat(refusalOf(block, new byte[100])).contains("at byte " + block.length, "zeros");
  }

  @Test
  void readsQatWithEmptyBlocksAndWithPlainMembersFromQatzipsSoftware() throws IOException {
    byte[] large = Sample.ROWS.bytes(1_500_000);
    byte[] software =
        join(QatFiles.bigEndian(text.length), QatFiles.bigEndian(plain.length), plain);
    byte[] qat = join(QatFiles.block(large, 218_422), new byte[4], software);

    assertArrayEquals(join(large, text), Streams.read(Format.QAT.framing(DEFAULT), qat));
    assertThat(Streams.read(Format.QAT.framing(DEFAULT), new byte[0])).isEmpty();
  }

  private static void assertReadsAsTheJdkDoes(byte[] gzip, byte[] raw) throws IOException {
    assertArrayEquals(raw, Gzips.readWithJdk(gzip));
    assertArrayEquals(raw, read(gzip));
    assertArrayEquals(raw, PushedReading.decode(Gzips.READER, gzip, gzip.length < 9999 ? 1 : 999));
  }

  private static InputStream reading(byte[] gzip) {
    return new FramedInputStream(Gzips.READER, new ByteArrayInputStream(gzip));
  }

  private static String refusalOf(byte[]... parts) {
    return assertThrowsExactly(IOException.class, () -> read(join(parts))).getMessage();
  }

  private static byte[] header(int flags) {
    byte[] none = {};
    byte[] header =
        join(
            new byte[] {0x1F, (byte) 0x8B, 8, (byte) flags, 1, 2, 3, 4, 2, 3},
            (flags & 4) == 0 ? none : new byte[] {6, 0, 'A', 'p', 2, 0, 0, 0},
            (flags & 8) == 0 ? none : "données.txt\0".getBytes(UTF_8),
            (flags & 16) == 0 ? none : "\0".getBytes(UTF_8));
    byte[] crc = Gzips.littleEndian(2).putShort((short) Gzips.crc(header)).array();
    return join(header, (flags & 2) == 0 ? none : crc);
  }
}
