package io.pleat.internal.gzip;

import static java.util.stream.Collectors.toUnmodifiableList;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Spares;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.metrics.Counters;
import io.pleat.internal.metrics.Counters.Direction;
import io.pleat.internal.settings.DeflateLevel;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * Raw deflate of whole blocks, by the JDK's zlib. Its native state is leased for one call, so no
 * caller has anything to close.
 */
public final class JavaDeflate {
  private static final List<Spares<Deflater>> DEFLATERS =
      IntStream.rangeClosed(Deflater.NO_COMPRESSION, Deflater.BEST_COMPRESSION)
          .mapToObj(level -> new Spares<>(() -> new Deflater(level, true), Deflater::end))
          .collect(toUnmodifiableList());
  private static final Spares<Inflater> INFLATERS =
      new Spares<>(() -> new Inflater(true), Inflater::end);

  private JavaDeflate() {}

  /**
   * Compresses the bytes after the {@code history} to a piece that ends on a byte.
   *
   * @return its size, or a status
   */
  public static int compress(
      Region raw, int history, Region out, boolean last, DeflateLevel level) {
    long start = System.nanoTime();
    int rawSize = raw.length() - history;
    int size = deflate(raw, history, out, last, zlibLevel(level));
    if (size == Status.NO_ROOM && out.length() > rawSize) {
      // Some systems give the JDK zlib-ng, whose level 1 lets noise grow by up to an eighth.
      size = deflate(raw, history, out, last, Deflater.NO_COMPRESSION);
    }
    // A caller stores what does not fit.
    Counters.countJavaDeflate(Direction.COMPRESS, rawSize, size < 0 ? rawSize : size, start);
    return size;
  }

  /** The size of such a piece, but at most that of {@code raw}. It is not counted as work done. */
  public static int sizeOf(Region raw, int history, DeflateLevel level) {
    Region out = Region.of(new byte[raw.length()]);
    int size = deflate(raw, history, out, /* last= */ false, zlibLevel(level));
    return size < 0 ? raw.length() : size;
  }

  private static int zlibLevel(DeflateLevel level) {
    return level == DeflateLevel.FAST ? 1 : level.code();
  }

  private static int deflate(Region raw, int history, Region out, boolean last, int level) {
    Deflater deflater = DEFLATERS.get(level).lease();
    if (history > 0) {
      Relay.setDictionary(deflater, raw.slice(0, history));
    }
    ByteBuffer from = raw.slice(history, raw.length() - history).asBuffer();
    ByteBuffer to = out.asBuffer();
    boolean whole = Relay.deflate(deflater, from, to, last);
    deflater.reset();
    DEFLATERS.get(level).release(deflater);
    return whole ? to.position() : Status.NO_ROOM;
  }

  /**
   * Decodes one stream, which may be followed by other bytes.
   *
   * @return the bytes taken in the high half and those made in the low, or a status
   */
  public static long decompress(Region in, Region out) {
    long start = System.nanoTime();
    ByteBuffer from = in.asBuffer();
    ByteBuffer to = out.asBuffer();
    Inflater inflater = INFLATERS.lease();
    try {
      Relay.inflate(inflater, from, to);
      if (!inflater.finished()) {
        ByteBuffer more = ByteBuffer.allocate(1);
        Relay.inflate(inflater, from, more);
        return more.hasRemaining() ? Status.MALFORMED : Status.NO_ROOM;
      }
    } catch (DataFormatException e) {
      return Status.MALFORMED;
    } finally {
      inflater.reset();
      INFLATERS.release(inflater);
    }
    Counters.countJavaDeflate(Direction.DECOMPRESS, to.position(), from.position(), start);
    return (long) from.position() << Integer.SIZE | to.position();
  }

  /** Decodes a stream that must take all of one range and fill the other. Returns 0 or a status. */
  public static int decompressExactly(Region in, Region out) {
    long result = decompress(in, out);
    if (result < 0) {
      return (int) result;
    }
    return result == ((long) in.length() << Integer.SIZE | out.length()) ? 0 : Status.WRONG_SIZE;
  }

  /** The same, and the bytes must have this CRC-32. */
  public static int decompressChecked(Region in, Region out, int crc32) {
    int status = decompressExactly(in, out);
    if (status != 0) {
      return status;
    }
    CRC32 crc = new CRC32();
    crc.update(out.asBuffer());
    return (int) crc.getValue() == crc32 ? 0 : Status.CHECKSUM_MISMATCH;
  }
}
