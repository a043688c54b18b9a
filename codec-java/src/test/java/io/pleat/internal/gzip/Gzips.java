package io.pleat.internal.gzip;

import static io.pleat.internal.stream.Streams.join;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.Streams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;

/** Makes and reads gzip, with the JDK wherever Pleat is not the subject. */
final class Gzips {
  static final Settings SETTINGS = Settings.fromSystemProperties();
  static final Framing READER = new GzipFraming(SETTINGS, DeflateLevel.DEFAULT);

  // Sizes from docs/internals/gzip-format.md.
  static final int MARKED_HEADER_SIZE = 17;
  static final int MARKER_SIZE = 225;

  private Gzips() {}

  static byte[] read(byte[] gzip) throws IOException {
    return Streams.read(READER, gzip);
  }

  static byte[] marked(byte[] raw, int pieceSize, DeflateLevel level) throws IOException {
    return Streams.write(new GzipFraming(SETTINGS, level, pieceSize), raw);
  }

  static byte[] bgzf(byte[] raw, int blockSize, DeflateLevel level) throws IOException {
    return Streams.write(new BgzfFraming(SETTINGS, level, blockSize), raw);
  }

  static byte[] ordinary(byte[] raw, int level) {
    return join(
        new byte[] {0x1F, (byte) 0x8B, 8, 0, 0, 0, 0, 0, 0, 3}, deflate(raw, level), trailer(raw));
  }

  /** A BGZF block as another program writes it. */
  static byte[] foreignBlock(byte[] raw) {
    byte[] body = deflate(raw, 1);
    byte[] size = littleEndian(2).putShort((short) (body.length + 25)).array();
    return join(headerWith(join(new byte[] {'B', 'C', 2, 0}, size)), body, trailer(raw));
  }

  static byte[] readWithJdk(byte[] gzip) throws IOException {
    return new GZIPInputStream(new ByteArrayInputStream(gzip)).readAllBytes();
  }

  static byte[] deflate(byte[] raw, int level) {
    return deflateAfter(new byte[0], raw, level);
  }

  /** Raw deflate that may refer to the bytes before it. */
  private static byte[] deflateAfter(byte[] history, byte[] raw, int level) {
    Deflater deflater = new Deflater(level, /* nowrap= */ true);
    if (history.length > 0) {
      deflater.setDictionary(history);
    }
    deflater.setInput(raw);
    deflater.finish();
    byte[] out = new byte[raw.length + raw.length / 8 + 100];
    int size = 0;
    while (!deflater.finished()) {
      size += deflater.deflate(out, size, out.length - size);
    }
    deflater.end();
    return Arrays.copyOf(out, size);
  }

  static byte[] headerWith(byte[] extra) {
    byte[] fixed = {0x1F, (byte) 0x8B, 8, 4, 0, 0, 0, 0, 0, -1};
    return join(fixed, littleEndian(2).putShort((short) extra.length).array(), extra);
  }

  static byte[] trailer(byte[] raw) {
    return littleEndian(8).putInt(crc(raw)).putInt(raw.length).array();
  }

  static int crc(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return (int) crc.getValue();
  }

  /** Gives a marked member a name, which moves all of its markers. */
  static byte[] renamed(byte[] marked) {
    byte[] header = Arrays.copyOf(marked, MARKED_HEADER_SIZE);
    header[3] |= 8;
    byte[] rest = Arrays.copyOfRange(marked, MARKED_HEADER_SIZE, marked.length);
    return join(header, "events.csv\0".getBytes(US_ASCII), rest);
  }

  /** Adds to a marked member's deflate stream, with its history, as zlib's gzappend does. */
  static byte[] appendedTo(byte[] marked, byte[] raw, byte[] more) {
    byte[] open = Arrays.copyOf(marked, marked.length - 10);
    return join(open, deflateAfter(raw, more, 6), trailer(join(raw, more)));
  }

  /** A marker as docs/internals/gzip-format.md gives it, for the first piece of a member. */
  static byte[] marker(long offset, byte[] piece, byte[] raw) {
    ByteBuffer marker = ByteBuffer.allocate(MARKER_SIZE);
    marker.put((byte) 0xF8).putInt(0x0000FFFF);
    long[] values = {offset, piece.length, raw.length, crc(raw), 0, 0};
    int[] digits = {10, 5, 5, 8, 8, 8};
    for (int field = 0; field < values.length; field++) {
      for (int i = 0; i < digits[field]; i++) {
        marker.put((byte) (((values[field] >> (4 * i)) & 15) * 8)).putInt(0x0000FFFF);
      }
    }
    return marker.array();
  }

  static ByteBuffer littleEndian(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  static List<byte[]> cut(byte[] bytes, int size) {
    List<byte[]> parts = new ArrayList<>();
    for (int from = 0; from < bytes.length; from += size) {
      parts.add(Arrays.copyOfRange(bytes, from, Math.min(bytes.length, from + size)));
    }
    return parts;
  }

  static byte[] flipped(byte[] bytes, int bit) {
    byte[] copy = bytes.clone();
    copy[bit / 8] ^= (byte) (1 << (bit % 8));
    return copy;
  }
}
