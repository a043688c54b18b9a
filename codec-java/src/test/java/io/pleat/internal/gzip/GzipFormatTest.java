package io.pleat.internal.gzip;

import static io.pleat.internal.settings.DeflateLevel.DEFAULT;
import static io.pleat.internal.stream.Streams.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.Sample;
import io.pleat.internal.stream.Streams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;

/** Pleat's bytes, read with only the JDK, as docs/internals/gzip-format.md describes them. */
final class GzipFormatTest {
  @Test
  void eachMarkerDescribesItsPieceWhichDecodesAlone() throws Exception {
    byte[] raw = Sample.ROWS.bytes(2_200_000);
    ByteBuffer file = ByteBuffer.wrap(Streams.write(Gzips.READER, raw));
    assertThat(hex(file, 17)).isEqualTo("1f8b08040000000000ff0500504c010001");
    int pieces = 0;

    for (int done = 0; done < raw.length; pieces++) {
      int offset = file.position();
      assertThat(field(file, 1)).isEqualTo(31);
      assertThat(field(file, 10)).isEqualTo(offset);
      byte[] piece = new byte[(int) field(file, 5)];
      byte[] expected = Arrays.copyOfRange(raw, done, done + (int) field(file, 5));
      assertThat((int) field(file, 8)).isEqualTo(Gzips.crc(expected));
      assertThat(field(file, 8)).isEqualTo(done);
      assertThat((int) field(file, 8)).isEqualTo(Gzips.crc(Arrays.copyOf(raw, done)));
      file.get(piece);
      assertArrayEquals(expected, inflate(join(piece, new byte[] {3, 0})));
      done += expected.length;
    }

    assertThat(pieces).isBetween(3, 9);
    assertThat(hex(file, 10)).isEqualTo("0300" + hex(ByteBuffer.wrap(Gzips.trailer(raw)), 8));
    assertThat(file.remaining()).isZero();
  }

  @Test
  void aShortStreamHasThePlainestHeaderAndNoMarker() throws IOException {
    for (int size : new int[] {0, 1, 5000}) {
      byte[] raw = Sample.TEXT.bytes(size);
      byte[] gzip = Streams.write(Gzips.READER, raw);
      byte[] body = Streams.write(Format.RAW_DEFLATE.framing(DEFAULT), raw);

      assertThat(hex(ByteBuffer.wrap(gzip), 10)).isEqualTo("1f8b08000000000000ff");
      assertThat(gzip).hasSize(18 + body.length);
    }
  }

  @Test
  void aLongerStreamOfOnePieceGivesItsSizeInItsHeader() throws IOException {
    ByteBuffer file = ByteBuffer.wrap(Streams.write(Gzips.READER, Sample.TEXT.bytes(300 * 1024)));

    assertThat(hex(file, 16)).isEqualTo("1f8b08040000000000ff0800504c0400");
    assertThat(file.order(ByteOrder.LITTLE_ENDIAN).getInt())
        .isEqualTo(1 | (file.limit() - 28) << 8);
  }

  @Test
  void bgzfEndsWithTheBlockThatItsSpecificationGives() throws IOException {
    byte[] empty = Streams.write(Format.BGZF.framing(DEFAULT), new byte[0]);

    assertThat(hex(ByteBuffer.wrap(empty), empty.length))
        .isEqualTo("1f8b08040000000000ff0600424302001b0003000000000000000000");
    assertThat(Streams.write(Format.BGZF.framing(DEFAULT), new byte[70_000])).endsWith(empty);
  }

  @Test
  void joinsCrcsOfAnyLength() {
    byte[] zeros = new byte[1 << 20];
    CRC32 whole = new CRC32();
    CRC32 second = new CRC32();
    whole.update(42);
    int first = (int) whole.getValue();
    long length = 0;
    for (int size = 0; size <= zeros.length; size = 3 * size + 1) {
      whole.update(zeros, 0, size);
      second.update(zeros, 0, size);
      length += size;
      assertEquals((int) whole.getValue(), Crc.join(first, (int) second.getValue(), length));
    }
  }

  @Test
  void aMarkerBeyondFourGibibytesStillKnowsItsPlace() {
    for (long offset : new long[] {1L << 32, (1L << 40) + 17, 1L << 50}) {
      ByteBuffer bytes = Gzips.littleEndian(Marker.SIZE);
      new Marker(offset, new CheckedBlock(0, 1, 1, -1), new Tally(-1, -1)).putInto(bytes);
      Marker marker = Marker.parse(bytes.flip(), 0);

      assertThat(marker.displacement(offset)).isZero();
      assertThat(marker.displacement(offset + (1L << 32))).isNotZero();
    }
  }

  @Test
  void aMarkerIsFoundAtEveryIndexOnlyIfItIsWholeAndInPlace() {
    for (int at = 0; at < 3 * Marker.SIZE; at++) {
      byte[] marker = Gzips.marker(1000 + at, new byte[9], new byte[99]);
      ByteBuffer bytes = ByteBuffer.wrap(join(Sample.RANDOM.bytes(at), marker));
      bytes.order(ByteOrder.LITTLE_ENDIAN);

      assertEquals(at, Marker.findInPlace(bytes, 1000));
      assertEquals(Marker.NOT_FOUND, Marker.findInPlace(bytes, 1001));
      assertEquals(Marker.NOT_FOUND, Marker.findInPlace(bytes.limit(bytes.limit() - 1), 1000));
    }
  }

  /** Every later version must read this. */
  @Test
  void readsAndSplitsTheExampleOfTheSpecification() throws IOException {
    byte[] raw = {'h', 'i', '\n'};
    byte[] piece = {0, 3, 0, (byte) 0xFC, (byte) 0xFF, 'h', 'i', '\n'};
    byte[] header = Gzips.headerWith(new byte[] {'P', 'L', 1, 0, 1});
    byte[] file =
        join(header, Gzips.marker(17, piece, raw), piece, new byte[] {3, 0}, Gzips.trailer(raw));

    assertArrayEquals(raw, Gzips.readWithJdk(file));
    assertThat(Splits.ownBytes(file, 17, 18)).containsExactly(new byte[0], raw, new byte[0]);
  }

  private static long field(ByteBuffer file, int digits) {
    long value = 0;
    for (int i = 0; i < digits; i++) {
      int first = file.get() & 0xFF;
      assertThat(first % 8).isZero();
      assertThat(hex(file, 4)).isEqualTo("0000ffff");
      value += (long) (first / 8) << (4 * i);
    }
    return value;
  }

  private static String hex(ByteBuffer bytes, int count) {
    StringBuilder hex = new StringBuilder();
    for (int i = 0; i < count; i++) {
      hex.append(String.format("%02x", bytes.get()));
    }
    return hex.toString();
  }

  private static byte[] inflate(byte[] stream) throws IOException {
    return new InflaterInputStream(new ByteArrayInputStream(stream), new Inflater(true))
        .readAllBytes();
  }
}
