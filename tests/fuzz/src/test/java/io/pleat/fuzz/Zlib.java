package io.pleat.fuzz;

import static io.pleat.fuzz.Bytes.join;
import static io.pleat.fuzz.Bytes.littleEndian;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** gzip, zlib and .qat by the JDK's zlib, with the rules of RFC 1952 around it. */
final class Zlib {
  /** Marks what is wrong inside deflate, of which other inflaters forgive more than zlib. */
  static final String BAD_DEFLATE = "zlib refuses";

  private Zlib() {}

  /** A member with the flags, and the optional fields that they announce. */
  static byte[] member(int flags, byte[] fields, byte[] raw) {
    byte[] header = join(Bytes.of(0x1F, 0x8B, 8, flags, 0, 0, 0, 0, 0, 3), fields);
    byte[] headerCrc = Arrays.copyOf(littleEndian(crc(header, 0, header.length)), flags & 2);
    return join(
        header,
        headerCrc,
        deflate(raw),
        littleEndian(crc(raw, 0, raw.length)),
        littleEndian(raw.length));
  }

  static byte[] deflate(byte[] raw) {
    Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, /* nowrap= */ true);
    deflater.setInput(raw);
    deflater.finish();
    byte[] out = new byte[2 * raw.length + 100];
    int size = deflater.deflate(out);
    deflater.end();
    return Arrays.copyOf(out, size);
  }

  static void readGzip(byte[] data, ByteArrayOutputStream out) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(data);
    do {
      readMember(in, out);
    } while (in.hasRemaining() && data[in.position()] != 0);
    while (in.hasRemaining()) {
      require(in.get() == 0, "padding");
    }
  }

  /** Members, up to whatever does not start with gzip's magic. */
  static void readPage(byte[] data, ByteArrayOutputStream out) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(data);
    do {
      readMember(in, out);
    } while (in.remaining() >= 2 && in.getShort(in.position()) == 0x1F8B);
  }

  static void readZlib(byte[] data, ByteArrayOutputStream out) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(data);
    do {
      inflate(in, /* nowrap= */ false, out);
    } while (in.hasRemaining());
  }

  static void readQat(byte[] data, ByteArrayOutputStream out) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(data);
    while (in.hasRemaining()) {
      long blockEnd = out.size() + Integer.toUnsignedLong(in.getInt());
      while (out.size() < blockEnd) {
        long chunkEnd = Integer.toUnsignedLong(in.getInt()) + in.position();
        while (in.position() < chunkEnd) {
          readMember(in, out);
        }
        require(in.position() == chunkEnd, "chunk size");
      }
      require(out.size() == blockEnd, "block size");
    }
  }

  private static void readMember(ByteBuffer from, ByteArrayOutputStream out) throws IOException {
    ByteBuffer in = from.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    int first = in.getInt();
    int flags = first >>> 24;
    require((first & 0xE0FFFFFF) == 0x00088B1F, "magic, method and flags");
    in.position(in.position() + 6);
    if ((flags & 4) != 0) {
      int size = in.getChar();
      in.position(in.position() + size);
    }
    for (int texts = Integer.bitCount(flags & 0x18); texts > 0; ) {
      texts -= in.get() == 0 ? 1 : 0;
    }
    if ((flags & 2) != 0) {
      byte[] header = new byte[in.position() - from.position()];
      from.duplicate().get(header);
      require((short) crc(header, 0, header.length) == in.getShort(), "header");
    }
    int start = out.size();
    int crc = inflate(in, /* nowrap= */ true, out);
    require(in.getInt() == crc && in.getInt() == out.size() - start, "trailer");
    from.position(in.position());
  }

  /** Returns the CRC-32 of the raw bytes. */
  private static int inflate(ByteBuffer in, boolean nowrap, ByteArrayOutputStream out)
      throws IOException {
    Inflater inflater = new Inflater(nowrap);
    inflater.setInput(in);
    CRC32 crc = new CRC32();
    byte[] chunk = new byte[4096];
    try {
      while (!inflater.finished()) {
        int count = inflater.inflate(chunk);
        require(count > 0 || inflater.finished(), "end");
        require(out.size() < Outcome.MOST_BYTES, "length");
        crc.update(chunk, 0, count);
        out.write(chunk, 0, count);
      }
      return (int) crc.getValue();
    } catch (DataFormatException e) {
      // Its words for a wrong header or Adler-32 start so.
      throw new IOException(e.getMessage().startsWith("incorrect") ? "check" : BAD_DEFLATE, e);
    } finally {
      inflater.end();
    }
  }

  private static int crc(byte[] bytes, int from, int to) {
    CRC32 crc = new CRC32();
    crc.update(bytes, from, to - from);
    return (int) crc.getValue();
  }

  private static void require(boolean holds, String part) throws IOException {
    if (!holds) {
      throw new IOException("Wrong " + part);
    }
  }
}
