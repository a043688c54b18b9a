package io.pleat.internal.gzip;

import static io.pleat.internal.gzip.Gzips.ordinary;
import static io.pleat.internal.stream.Streams.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrowsExactly;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.stream.Sample;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("plain-java")
final class GzipPagesTest {
  private final GzipPages pages = new GzipPages(Gzips.SETTINGS, DeflateLevel.DEFAULT);
  private final byte[] text = Sample.TEXT.bytes(700);

  @ParameterizedTest
  @CsvSource({"0, false", "1, true", "70000, false", "1500000, true"})
  void writesOnePlainMemberBetweenAnyBuffers(int size, boolean direct) throws IOException {
    for (Sample sample : Sample.values()) {
      byte[] raw = sample.bytes(size);
      Region in = room(size, direct);
      in.asBuffer().put(raw);
      Region out = room(GzipPages.maxCompressedSize(size), direct);
      Region page = out.slice(0, pages.compress(in, out));
      Region back = room(size, !direct);
      pages.decompress(page, back);

      assertArrayEquals(raw, bytesOf(back));
      byte[] gzip = bytesOf(page);
      assertArrayEquals(raw, Gzips.readWithJdk(gzip));
      assertThat(gzip[3]).as("flags").isZero();
      assertThat(gzip).endsWith(Gzips.trailer(raw));
    }
  }

  @Test
  void readsSeveralMembersOfAnyKindEmptyOnesIncluded() throws IOException {
    byte[] empty = ordinary(new byte[0], 6);
    byte[] marked = Gzips.marked(text, 100, DeflateLevel.FAST);
    byte[] bgzf = Gzips.bgzf(text, 100, DeflateLevel.FAST);

    assertThat(decompress(join(ordinary(text, 6), empty, marked, bgzf), 2100))
        .isEqualTo(join(text, text, text));
    assertThat(decompress(join(empty, ordinary(text, 6)), 700)).isEqualTo(text);
    assertThat(decompress(new byte[0], 0)).isEmpty();
  }

  @Test
  void readsManyMembersAndHoldsThemToTheirSize() throws IOException {
    GzipPages reader = new GzipPages(Gzips.SETTINGS, DeflateLevel.DEFAULT);
    byte[] member = Gzips.ordinary(text, 1);
    Region members = Region.of(join(repeated(member), new byte[] {'x'}));
    byte[] out = new byte[repeated(text).length + 1];

    reader.decompress(members, Region.of(out, 0, out.length - 1));

    assertArrayEquals(join(repeated(text), new byte[1]), out);
    for (int size : new int[] {out.length - 2, out.length}) {
      assertThatIOException()
          .isThrownBy(() -> reader.decompress(members, Region.of(out, 0, size)))
          .withMessageContaining("does not have the " + size + " raw bytes");
    }
  }

  private static byte[] repeated(byte[] part) {
    return join(Collections.nCopies(1000, part).toArray(new byte[0][]));
  }

  @Test
  void ignoresBytesAfterThePageAsParquetDoes() throws IOException {
    assertThat(decompress(join(ordinary(text, 6), new byte[] {0, 7}), 700)).isEqualTo(text);
  }

  @Test
  void refusesAPageOfAnotherSize() {
    byte[] page = ordinary(text, 6);
    for (int size : new int[] {0, 699, 701}) {
      assertThatIOException().isThrownBy(() -> decompress(page, size));
    }
    assertThatIOException().isThrownBy(() -> decompress(join(page, page), 700));
  }

  @Test
  void namesAnotherFormat() {
    assertThatIOException()
        .isThrownBy(() -> decompress(new byte[] {0x28, (byte) 0xB5, 0x2F, (byte) 0xFD}, 9))
        .withMessageContaining("zstd");
  }

  @Test
  void aCutIsAnErrorAndAFlippedBitAnErrorOrHarmless() {
    byte[] page = join(ordinary(text, 6), ordinary(text, 1));
    for (int length = 0; length < page.length; length++) {
      byte[] cut = Arrays.copyOf(page, length);
      assertThrowsExactly(IOException.class, () -> decompress(cut, 1400));
    }
    for (int bit = 0; bit < 8 * page.length; bit++) {
      try {
        assertArrayEquals(join(text, text), decompress(Gzips.flipped(page, bit), 1400));
      } catch (IOException e) {
        assertThat(e).hasMessageContaining("at byte ");
      }
    }
  }

  private byte[] decompress(byte[] page, int size) throws IOException {
    byte[] raw = new byte[size];
    pages.decompress(Region.of(page), Region.of(raw));
    return raw;
  }

  private static Region room(int size, boolean direct) {
    ByteBuffer buffer =
        direct ? ByteBuffer.allocateDirect(size + 9) : ByteBuffer.allocate(size + 9);
    return Region.toWrite(buffer).slice(3, size);
  }

  private static byte[] bytesOf(Region region) {
    byte[] bytes = new byte[region.length()];
    region.asBuffer().get(bytes);
    return bytes;
  }
}
