package io.pleat.internal.gzip;

import static io.pleat.internal.gzip.Gzips.bgzf;
import static io.pleat.internal.gzip.Gzips.flipped;
import static io.pleat.internal.gzip.Gzips.marked;
import static io.pleat.internal.gzip.Gzips.ordinary;
import static io.pleat.internal.settings.DeflateLevel.DEFAULT;
import static io.pleat.internal.settings.DeflateLevel.FAST;
import static io.pleat.internal.settings.DeflateLevel.STORED;
import static io.pleat.internal.stream.Streams.join;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.DamagedBlockException;
import io.pleat.internal.devices.Machine;
import io.pleat.internal.loader.Jvm;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.FramedOutputStream;
import io.pleat.internal.stream.Sample;
import io.pleat.internal.stream.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** However a file is split, its splits own every byte once, or one of them fails. */
final class GzipSplitTest {
  private static final int PIECE = 100;

  private final byte[] text = Sample.TEXT.bytes(3 * PIECE + 20);

  enum Kind {
    MARKED,
    BGZF,
    ORDINARY;

    byte[] of(byte[] raw, int pieceSize, DeflateLevel level) throws IOException {
      if (this == ORDINARY) {
        return ordinary(raw, level.code());
      }
      return this == MARKED ? marked(raw, pieceSize, level) : bgzf(raw, pieceSize, level);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"MARKED", "BGZF"})
  void eachPieceGoesToTheSplitThatHoldsItsStart(Kind kind) throws IOException {
    byte[] file = kind.of(text, PIECE, DEFAULT);

    assertThat(Splits.ownBytes(file, Splits.every(1, file)))
        .filteredOn(split -> split.length > 0)
        .containsExactlyElementsOf(Gzips.cut(text, PIECE));
  }

  @ParameterizedTest
  @EnumSource
  void filesJoinedInAnyOrderAreReadOnceAtEverySplitPosition(Kind first) throws IOException {
    byte[] rows = Sample.ROWS.bytes(2 * PIECE);
    for (Kind second : Kind.values()) {
      for (Kind third : Boolean.getBoolean("tests.all") ? List.of(Kind.values()) : List.of(first)) {
        byte[] file =
            join(
                first.of(text, PIECE, DEFAULT),
                second.of(rows, PIECE, FAST),
                second.of(new byte[0], PIECE, FAST),
                third.of(text, 2 * PIECE, DEFAULT));
        assertEverySplitPositionGives(join(text, rows, text), file);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void gzipStoredInsideGzipIsNotSplitAtItsOwnPoints(Kind outer) throws IOException {
    for (Kind inner : Kind.values()) {
      byte[] raw = inner.of(text, PIECE, DEFAULT);
      byte[] nested = outer.of(raw, 500, STORED);

      assertEverySplitPositionGives(raw, nested);
      assertEverySplitPositionGives(join(text, raw), join(bgzf(text, PIECE, DEFAULT), nested));
    }
  }

  @ParameterizedTest
  @EnumSource
  void largeBgzfStoredInsideGzipIsNotSplitAtItsOwnBlocks(Kind outer) throws IOException {
    for (int blockSize : new int[] {3, 5000}) {
      byte[] raw = bgzf(Sample.RANDOM.bytes(blockSize == 3 ? 4000 : 300_000), blockSize, STORED);
      byte[] file = join(bgzf(text, PIECE, DEFAULT), outer.of(raw, 65280, STORED));

      assertArrayEquals(join(text, raw), Splits.readAll(file, Splits.every(20_011, file)));
    }
  }

  @ParameterizedTest
  @CsvSource({"STORED, 600, 100", "STORED, 1044480, 5000", "FAST, 1044480, 9", "LEVEL_6, 70000, 0"})
  void dataThatImitatesASplitPointIsNotWrittenAsOne(DeflateLevel level, int pieceSize, int index)
      throws IOException {
    // In the first piece, and in the last, which also ends the member.
    for (int pieces : new int[] {0, 1}) {
      int kept = pieceSize < 128 * 1024 ? 0 : 32 * 1024;
      int at = pieces * (pieceSize - kept) + index;
      byte[] raw = Sample.RANDOM.bytes(2 * pieceSize - kept);
      byte[] innocent = marked(raw, pieceSize, level);
      int offset = latin1(innocent).indexOf(latin1(Arrays.copyOfRange(raw, at, at + 300)));
      assertThat(offset).as("where the bytes are stored").isPositive();
      System.arraycopy(imitation(offset), 0, raw, at, imitation(offset).length);

      byte[] file = marked(raw, pieceSize, level);

      assertArrayEquals(raw, Gzips.readWithJdk(file));
      assertArrayEquals(raw, Splits.readAll(file, offset));
      assertArrayEquals(raw, Splits.readAll(file, Splits.every(file.length / 7, file)));
    }
  }

  @Test
  void anImitationInAnotherWritersMemberIsAnErrorAndNotOtherRecords() throws IOException {
    byte[] first = marked(text, PIECE, DEFAULT);
    // After gzip's header and that of a stored block.
    int offset = first.length + 15;
    byte[] file = join(first, ordinary(imitation(offset), 0));

    assertArrayEquals(join(text, imitation(offset)), Gzips.read(file));
    assertThatIOException()
        .isThrownBy(() -> Splits.readAll(file, offset))
        .withMessageContaining("split point at byte " + offset);
  }

  @Test
  void aFlushAddsNoPointAndChangesNoByte() throws IOException {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    try (OutputStream out =
        new FramedOutputStream(new GzipFraming(Gzips.SETTINGS, DEFAULT, PIECE), sink)) {
      for (byte value : text) {
        out.write(value);
        out.flush();
      }
    }

    assertArrayEquals(marked(text, PIECE, DEFAULT), sink.toByteArray());
  }

  @Test
  void filesThatWereEditedOrPaddedAreReadOnce() throws IOException {
    byte[] file = marked(text, PIECE, DEFAULT);
    byte[] header = Arrays.copyOf(file, Gzips.MARKED_HEADER_SIZE);

    assertEverySplitPositionGives(text, Gzips.renamed(file));
    assertEverySplitPositionGives(text, join(header, Gzips.deflate(text, 9), Gzips.trailer(text)));
    assertEverySplitPositionGives(text, join(file, new byte[200]));
    assertEverySplitPositionGives(text, join(bgzf(text, PIECE, DEFAULT), new byte[200]));
  }

  @Test
  void whatWasAppendedToAMemberIsReadByTheOwnerOfItsLastPiece() throws IOException {
    byte[] raw = Sample.RANDOM.bytes(400_010);
    byte[] more = Arrays.copyOfRange(raw, raw.length - 30_000, raw.length);
    byte[] file = Gzips.appendedTo(marked(raw, 200_000, FAST), raw, more);

    assertArrayEquals(join(raw, more), Splits.readAll(file, Splits.every(10_000, file)));
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "BGZF"})
  void fullPiecesSpreadOverTheSplits(Format format) throws IOException {
    byte[] raw = Sample.ROWS.bytes(5_000_000);
    byte[] file = Streams.write(format.framing(FAST), raw);
    List<byte[]> splits = Splits.ownBytes(file, file.length / 3, file.length / 3 * 2);

    assertThat(splits).allMatch(split -> split.length > 900_000);
    assertArrayEquals(raw, join(splits.toArray(byte[][]::new)));
  }

  @Test
  void readsOnToTheEndOfTheFileIfAsked() throws IOException {
    byte[] file = join(marked(text, PIECE, DEFAULT), ordinary(text, 6));

    try (GzipSplit split =
        new GzipSplit(Gzips.SETTINGS, Splits.fileOf(file), file.length, 20, 400)) {
      assertThat(split.readAllBytes())
          .isEqualTo(join(Arrays.copyOfRange(text, PIECE, text.length), text));
    }
  }

  /** In a JVM of its own, since a warning is given once. */
  @Test
  void aNewerVersionIsReadWholeByTheFirstSplitWithAWarningThatSaysSo(@TempDir Path folder)
      throws Exception {
    Jvm.Outcome outcome = Machine.withoutLibraries(folder).run(NewerVersion.class);

    assertThat(outcome.out).as("%s", outcome).isEqualToIgnoringWhitespace("3000 0 0");
    assertThat(outcome.log).anyMatch(line -> line.startsWith("WARNING A newer Pleat wrote"));
  }

  /** Prints the sizes of three splits. */
  static final class NewerVersion {
    private NewerVersion() {}

    public static void main(String[] args) throws IOException {
      byte[] file = Gzips.marked(Sample.TEXT.bytes(3000), 500, DeflateLevel.DEFAULT);
      file[Gzips.MARKED_HEADER_SIZE - 1]++;
      Splits.ownBytes(file, 400, 800).forEach(split -> System.out.println(split.length));
    }
  }

  @Test
  void theSearchPassesOverADamagedBlockButNotOverOneForWhichMemoryIsShort() throws IOException {
    byte[] file = Gzips.bgzf(Sample.TEXT.bytes(3000), 500, DeflateLevel.DEFAULT);
    SplitPoints.Decoder findsDamage =
        (in, blocks, out) -> {
          throw new DamagedBlockException(0, "is malformed");
        };
    SplitPoints.Decoder lacksMemory =
        (in, blocks, out) -> {
          throw new BlockException("needs more native memory");
        };

    assertThat(new SplitPoints(findsDamage, Splits.fileOf(file), file.length).first(1, file.length))
        .isEqualTo(SplitPoints.NONE);
    SplitPoints starved = new SplitPoints(lacksMemory, Splits.fileOf(file), file.length);
    assertThatIOException()
        .isThrownBy(() -> starved.first(1, file.length))
        .withMessageContaining("needs more native memory");
  }

  @Test
  void laterSplitsOfOrdinaryGzipReadOnlyItsHeader() throws IOException {
    byte[] file = ordinary(Sample.RANDOM.bytes(1_000_000), 0);
    long[] asked = {0};
    SeekableInput counted =
        (position, into, offset, length) -> {
          asked[0] += length;
          return Splits.fileOf(file).read(position, into, offset, length);
        };

    assertThat(new GzipSplit(Gzips.SETTINGS, counted, file.length, 1, file.length).read())
        .isEqualTo(-1);
    assertThat(asked[0]).isLessThanOrEqualTo(4096);
  }

  @ParameterizedTest
  @EnumSource(names = {"MARKED", "ORDINARY"})
  void aCutAtAnyByteFailsSomeSplit(Kind kind) throws IOException {
    byte[] whole = kind.of(text, PIECE, DEFAULT);
    for (int length = 0; length < whole.length; length++) {
      byte[] file = Arrays.copyOf(whole, length);

      assertThatIOException()
          .isThrownBy(() -> Splits.readAll(file, Splits.every(97, file)))
          .withMessageContaining("cut short at byte " + length + ",");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aSplitThatIsTheWholeFileNeverSeeks(Kind kind) throws IOException {
    byte[] file = kind.of(text, PIECE, DEFAULT);
    ByteArrayInputStream in = new ByteArrayInputStream(file);
    SeekableInput onlyForward =
        (position, into, offset, length) -> {
          assertThat(position).isEqualTo(file.length - in.available());
          return in.read(into, offset, length);
        };

    assertThat(new GzipSplit(Gzips.SETTINGS, onlyForward, Long.MAX_VALUE, 0, file.length))
        .hasBinaryContent(text);
  }

  @Test
  void anyFlippedBitInAMarkerOrTheTrailerFailsSomeSplit() throws IOException {
    byte[] whole = marked(Sample.RANDOM.bytes(3 * PIECE), PIECE, STORED);
    int stride = (whole.length - Gzips.MARKED_HEADER_SIZE - 10) / 3;
    int lastMarker = Gzips.MARKED_HEADER_SIZE + 2 * stride;
    for (int bit = 8 * Gzips.MARKED_HEADER_SIZE; bit < 8 * whole.length; bit++) {
      if ((bit / 8 - Gzips.MARKED_HEADER_SIZE) % stride < Gzips.MARKER_SIZE
          && bit / 8 != whole.length - 9) {
        byte[] file = flipped(whole, bit);
        Marker last = Marker.parse(ByteBuffer.wrap(file).order(LITTLE_ENDIAN), lastMarker);
        if (last != null && lastMarker + Marker.SIZE + last.piece().size() > file.length) {
          // It looks like a cut, so the rest is streamed, and the trailer vouches for it.
          assertArrayEquals(Gzips.read(whole), Splits.readAll(file, stride, 2 * stride));
          continue;
        }

        assertThatIOException()
            .as("bit %d", bit)
            .isThrownBy(() -> Splits.readAll(file, stride, 2 * stride))
            .withMessageContaining("at byte ");
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"MARKED", "BGZF"})
  void noDamageLosesOrRepeatsBytesUnnoticed(Kind kind) throws IOException {
    byte[] whole = kind.of(text, PIECE, DEFAULT);
    Random random = new Random(1);
    int errors = 0;
    for (int from = 0; from < whole.length; from++) {
      byte[] file = whole.clone();
      int to = Math.min(file.length, from + 1 + random.nextInt(1 << random.nextInt(9)));
      Arrays.fill(file, from, to, (byte) (random.nextBoolean() ? 0 : random.nextInt()));
      try {
        assertArrayEquals(text, Splits.readAll(file, Splits.every(50 + random.nextInt(400), file)));
      } catch (IOException e) {
        assertThat(e).isExactlyInstanceOf(IOException.class).hasMessageContaining("at byte ");
        errors++;
      }
    }

    assertThat(errors).isGreaterThan(whole.length / 2);
  }

  @Test
  void aMarkerThatAToolHasBlankedIsAnErrorAndNotARepeat() throws IOException {
    byte[] file = marked(text, PIECE, DEFAULT);
    for (int at = 0; at < Gzips.MARKER_SIZE; at += 5) {
      file[Gzips.MARKED_HEADER_SIZE + at] = 0;
    }

    assertThat(Gzips.read(file)).isEqualTo(text);
    assertThatIOException()
        .isThrownBy(() -> Splits.readAll(file, 100))
        .withMessageContaining("split point at byte");
  }

  @Test
  void aSplitBeyondFourGibibytesChecksTheTrailer() throws IOException {
    assumeTrue(Boolean.getBoolean("tests.all"), "slow: set tests.all");
    byte[] chunk = new byte[1 << 20];
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    try (OutputStream out = new FramedOutputStream(Format.GZIP.framing(FAST), sink)) {
      for (int i = 0; i < 4200; i++) {
        out.write(chunk);
      }
    }
    byte[] file = sink.toByteArray();
    long total = 0;
    for (int start = 0; start < file.length; start += file.length / 100) {
      int end = Math.min(file.length, start + file.length / 100);
      GzipSplit split = new GzipSplit(Gzips.SETTINGS, Splits.fileOf(file), file.length, start, end);
      for (int count; (count = split.read(chunk)) >= 0 && !split.isPastEnd(); ) {
        total += count;
      }
    }

    assertThat(total).isEqualTo(4200L << 20);
    InputStream jdk = new GZIPInputStream(new ByteArrayInputStream(file));
    assertThat(jdk.transferTo(OutputStream.nullOutputStream())).isEqualTo(total);
  }

  /** A marker for this offset, an intact piece and a right trailer. */
  private static byte[] imitation(int offset) {
    byte[] raw = {'\n', 'x', '\n'};
    byte[] piece = join(new byte[] {0, 3, 0, (byte) 0xFC, (byte) 0xFF}, raw);
    return join(Gzips.marker(offset, piece, raw), piece, new byte[] {3, 0}, Gzips.trailer(raw));
  }

  private static String latin1(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }

  private static void assertEverySplitPositionGives(byte[] raw, byte[] file) throws IOException {
    // Every position is an edge once, and some splits lie between two edges.
    int size = 211;
    for (int first = 1; first <= size; first++) {
      int[] edges = IntStream.iterate(first, at -> at < file.length, at -> at + size).toArray();
      assertArrayEquals(raw, Splits.readAll(file, edges), "from " + first);
    }
  }
}
