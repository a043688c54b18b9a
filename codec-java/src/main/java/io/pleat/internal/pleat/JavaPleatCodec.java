package io.pleat.internal.pleat;

import static io.pleat.internal.pleat.rows.Methods.DEFLATE;
import static io.pleat.internal.pleat.rows.Methods.LZ4;
import static io.pleat.internal.pleat.rows.Methods.ROWS;
import static io.pleat.internal.pleat.rows.Methods.STORED;
import static io.pleat.internal.pleat.rows.Methods.ZSTD;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.LittleEndian;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.gzip.JavaDeflate;
import io.pleat.internal.log.Log;
import io.pleat.internal.lz4.JavaLz4;
import io.pleat.internal.lz4.Lz4Decoder;
import io.pleat.internal.metrics.Counters;
import io.pleat.internal.metrics.Counters.Direction;
import io.pleat.internal.pleat.rows.RowBlocks;
import io.pleat.internal.pleat.rows.SectionDecoder;
import io.pleat.internal.settings.Compressor;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.zstd.JavaZstd;
import java.util.Objects;

/**
 * The bodies of Pleat's own format. It reads every method, and writes all but row blocks. Stateless
 * and thread-safe.
 */
public final class JavaPleatCodec {

  private static final int METHOD_AT = 4;
  private static final int DATA_AT = 5;

  private static final String ZSTD_REMEDY =
      "). It needs a little-endian CPU, and on JDK 23 and later"
          + " --sun-misc-unsafe-memory-access=allow";

  private final int method;
  private final DeflateLevel level;

  /** Where zstd is asked for and cannot run, this warns and writes LZ4. */
  public JavaPleatCodec(Compressor compressor, DeflateLevel level) {
    this.level = level;
    if (compressor == Compressor.ZSTD && JavaZstd.OBSTACLE.isPresent()) {
      Log.warnOnce(
          "Pleat writes lz4, since plain Java's zstd cannot run in this JVM ("
              + JavaZstd.OBSTACLE.get()
              + ZSTD_REMEDY);
      method = LZ4;
    } else {
      method = compressor == Compressor.LZ4 ? LZ4 : compressor == Compressor.ZSTD ? ZSTD : DEFLATE;
    }
  }

  /** Encodes all of a range that is not empty as one body, and returns its size. */
  public int compress(
      byte[] raw, int rawOffset, int rawSize, byte[] body, int bodyOffset, int sequence) {
    Region from = Region.of(raw, rawOffset, rawSize);
    Region data = Region.of(body, bodyOffset + DATA_AT, rawSize);
    int size;
    if (method == ZSTD) {
      size = JavaZstd.compress(raw, rawOffset, rawSize, body, data.offset());
    } else if (method == LZ4) {
      size = JavaLz4.compress(from, data);
    } else {
      size = JavaDeflate.compress(from, 0, data, /* last= */ true, level);
    }
    boolean shrank = size > 0 && size < rawSize;
    int bodySize = DATA_AT + (shrank ? size : JavaLz4.copy(from, data));
    LittleEndian.putInt(body, bodyOffset, checksum(raw, rawOffset, rawSize, sequence));
    body[bodyOffset + METHOD_AT] = (byte) (shrank ? method : STORED);
    Counters.countJavaFrame(Direction.COMPRESS, rawSize, bodySize);
    return bodySize;
  }

  /**
   * Decodes one body and checks its checksum.
   *
   * @return {@code rawSize}, or a status
   * @throws BlockException if it holds zstd and that cannot run in this JVM
   */
  public int decompress(
      byte[] body, int bodyOffset, int bodySize, byte[] raw, int offset, int rawSize, int sequence)
      throws BlockException {
    Objects.checkFromIndexSize(bodyOffset, bodySize, body.length);
    Objects.checkFromIndexSize(offset, rawSize, raw.length);
    if (bodySize <= DATA_AT || bodySize > DATA_AT + rawSize) {
      return Status.MALFORMED;
    }
    int stored = body[bodyOffset + METHOD_AT];
    if (stored < STORED || stored > DEFLATE) {
      return Status.UNKNOWN_METHOD;
    }
    Sections sections = new Sections();
    int data = bodyOffset + DATA_AT;
    boolean decoded =
        stored == ROWS
            ? RowBlocks.decode(body, data, bodySize - DATA_AT, raw, offset, rawSize, sections)
            : sections.decode(stored, body, data, bodySize - DATA_AT, raw, offset, rawSize);
    if (sections.lackedZstd) {
      throw new BlockException(
          "holds zstd, and plain Java's zstd cannot run in this JVM ("
              + JavaZstd.OBSTACLE.orElseThrow()
              + ZSTD_REMEDY);
    }
    if (!decoded) {
      return Status.MALFORMED;
    }
    if (LittleEndian.intAt(body, bodyOffset) != checksum(raw, offset, rawSize, sequence)) {
      return Status.CHECKSUM_MISMATCH;
    }
    Counters.countJavaFrame(Direction.DECOMPRESS, rawSize, bodySize);
    return rawSize;
  }

  private static int checksum(byte[] raw, int offset, int size, int sequence) {
    return (int) Xxh3.hash(raw, offset, size) + sequence;
  }

  /** Decodes what a general compressor wrote: a block's data, or a section of a row block. */
  private static final class Sections implements SectionDecoder {
    boolean lackedZstd;

    @Override
    public boolean decode(int method, byte[] src, int at, int size, byte[] dst, int to, int room) {
      switch (method) {
        case STORED:
          return JavaLz4.copy(Region.of(src, at, size), Region.of(dst, to, room)) == room;
        case LZ4:
          return Lz4Decoder.decode(src, at, at + size, dst, to, to, to + room) == room;
        case ZSTD:
          lackedZstd = JavaZstd.OBSTACLE.isPresent();
          return !lackedZstd && JavaZstd.decompress(src, at, size, dst, to, room) == room;
        case DEFLATE:
          Region data = Region.of(src, at, size);
          return JavaDeflate.decompressExactly(data, Region.of(dst, to, room)) == 0;
        default:
          return false;
      }
    }
  }
}
