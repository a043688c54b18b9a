package io.pleat.internal.gzip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.DamagedBlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Sample;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"software", "java"})
class SoftwareDeflateTest {
  private static final int[] SIZES = {0, 1, 7, 8, 9, 31, 32, 56, 300, 5001, 65535, 65536, 131071};

  private final String engine;

  SoftwareDeflateTest(String engine) {
    this.engine = engine;
  }

  private DeflateCodec codec(DeflateLevel level) {
    return DeflateCodec.of(Settings.from(Map.of("pleat.engine", engine), ""), level);
  }

  private static byte[] compress(DeflateCodec codec, byte[] raw, boolean last) throws Exception {
    byte[] out = new byte[DeflateCodec.maxCompressedSize(raw.length)];
    return Arrays.copyOf(out, codec.compress(Region.of(raw), Region.of(out), last));
  }

  @ParameterizedTest
  @EnumSource
  void piecesLaidEndToEndAreOneStreamToZlib(DeflateLevel level) throws Exception {
    DeflateCodec codec = codec(level);
    for (Sample sample : Sample.values()) {
      ByteArrayOutputStream stream = new ByteArrayOutputStream();
      ByteArrayOutputStream whole = new ByteArrayOutputStream();
      for (int size : SIZES) {
        byte[] raw = sample.bytes(size);
        assertArrayEquals(raw, Zlib.inflate(compress(codec, raw, /* last= */ true)));
        stream.writeBytes(compress(codec, raw, /* last= */ false));
        whole.writeBytes(raw);
      }
      stream.writeBytes(compress(codec, new byte[0], /* last= */ true));

      assertArrayEquals(whole.toByteArray(), Zlib.inflate(stream.toByteArray()), sample.name());
    }
  }

  // ISA-L has a path of its own for a piece that starts with a run of 00 or FF.
  @Test
  void aFastPieceThatStartsWithARunEndsLikeAnyOther() throws Exception {
    for (int run : new int[] {8, 9, 258, 259, 4095, 4096, 4097, 70000}) {
      for (int rest : new int[] {0, 1, 20, 3000}) {
        byte[] raw = Sample.RANDOM.bytes(run + rest);
        Arrays.fill(raw, 0, run, (byte) -(run % 2));
        byte[] piece = compress(codec(DeflateLevel.FAST), raw, /* last= */ false);
        byte[] ended = Arrays.copyOf(piece, piece.length + 2);
        ended[piece.length] = 3;

        assertArrayEquals(raw, Zlib.inflate(ended), run + " + " + rest);
        assertArrayEquals(raw, Zlib.inflate(compress(codec(DeflateLevel.FAST), raw, true)));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"FAST", "STORED", "LEVEL_6"})
  void tooLittleRoomIsReportedAndNothingBeyondItIsWritten(DeflateLevel level) throws Exception {
    byte[] raw = Sample.TEXT.bytes(400);
    for (boolean last : new boolean[] {true, false}) {
      for (int room = 0; room < compress(codec(level), raw, last).length; room++) {
        byte[] out = new byte[600];

        assertThat(codec(level).compress(Region.of(raw), Region.of(out, 0, room), last))
            .isEqualTo(DeflateCodec.NO_ROOM);
        assertArrayEquals(new byte[600 - room], Arrays.copyOfRange(out, room, 600));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8 << 20, (8 << 20) + 1, (16 << 20) + 1})
  void aPageTooLargeForOneStepIsWhole(int size) throws Exception {
    byte[] raw = new byte[size];
    for (int i = 0; i < size; i += 4099) {
      raw[i] = (byte) i;
    }
    DeflateCodec codec = codec(DeflateLevel.FAST);
    byte[] packed = compress(codec, raw, true);
    byte[] back = new byte[size];

    codec.decompress(Region.of(packed), Region.of(back));

    assertThat(Arrays.mismatch(back, raw)).isEqualTo(-1);
    assertThat(Arrays.mismatch(Zlib.inflate(packed), raw)).isEqualTo(-1);
  }

  @Test
  void everyKindOfBufferPairsWithEveryOther() throws Exception {
    List<UnaryOperator<ByteBuffer>> views =
        List.of(buffer -> buffer, ByteBuffer::slice, ByteBuffer::asReadOnlyBuffer);
    DeflateCodec codec = codec(DeflateLevel.DEFAULT);
    // The larger is compressed from a copy, and the smaller in place.
    for (int size : new int[] {900, 70000}) {
      byte[] raw = Sample.TEXT.bytes(size);
      for (int kinds = 0; kinds < 12; kinds++) {
        UnaryOperator<ByteBuffer> view = views.get(kinds / 4);
        ByteBuffer from = room(kinds % 2 == 0, size).put(raw).position(5);
        ByteBuffer packed = room(kinds / 2 % 2 == 0, size);
        int packedSize =
            codec.compress(Region.toRead(view.apply(from)), Region.toWrite(packed), true);
        ByteBuffer back = room(kinds % 2 == 0, size);
        packed.limit(5 + packedSize);
        Progress progress =
            codec.decompressFirst(Region.toRead(view.apply(packed)), Region.toWrite(back.slice()));

        assertThat(progress.consumed()).isEqualTo(packedSize);
        assertThat(back).isEqualTo(ByteBuffer.wrap(raw));
      }
    }
  }

  private static ByteBuffer room(boolean direct, int size) {
    ByteBuffer whole =
        direct ? ByteBuffer.allocateDirect(size + 20) : ByteBuffer.allocate(size + 20);
    return whole.position(3).slice().position(5).limit(5 + size);
  }

  @Test
  void aStreamFromZlibIsDecodedUpToItsEndAndACutOneIsRefused() throws Exception {
    byte[] raw = Sample.TEXT.bytes(3000);
    byte[] stream = Zlib.deflate(raw, 6, 1000);
    byte[] out = new byte[4000];
    DeflateCodec codec = codec(DeflateLevel.DEFAULT);

    Progress progress =
        codec.decompressFirst(Region.of(Arrays.copyOf(stream, stream.length + 9)), Region.of(out));

    assertThat(progress.consumed()).isEqualTo(stream.length);
    assertArrayEquals(raw, Arrays.copyOf(out, progress.produced()));
    for (int length = 0; length < stream.length; length++) {
      Region cut = Region.of(stream, 0, length);
      assertThrows(BlockException.class, () -> codec.decompress(cut, Region.of(out)));
    }
  }

  @Test
  void aCheckedBlockMustMatchInEveryRespect() {
    byte[] raw = Sample.TEXT.bytes(3000);
    CRC32 checksum = new CRC32();
    checksum.update(raw);
    int crc = (int) checksum.getValue();
    byte[] stream = Zlib.deflate(raw, 6, raw.length);
    int size = stream.length;
    Region in = Region.of(Arrays.copyOf(stream, size + 1));
    Map<CheckedBlock, String> faults =
        Map.of(
            new CheckedBlock(0, size, 3000, crc ^ 1), "fails its checksum",
            new CheckedBlock(0, size, 3001, crc), "does not have the size",
            new CheckedBlock(0, size + 1, 3000, crc), "does not have the size",
            new CheckedBlock(0, size, 2999, crc), "holds more bytes");

    faults.forEach(
        (fault, cause) -> {
          List<CheckedBlock> blocks = List.of(new CheckedBlock(0, size, 3000, crc), fault);
          Region out = Region.of(new byte[7000]);
          DamagedBlockException e =
              assertThrows(
                  DamagedBlockException.class,
                  () -> codec(DeflateLevel.DEFAULT).decompressChecked(in, blocks, out));
          assertThat(e).hasMessageContaining(cause);
          assertThat(e.index()).isOne();
        });
  }
}
