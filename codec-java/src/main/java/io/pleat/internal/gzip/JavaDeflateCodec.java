package io.pleat.internal.gzip;

import static java.util.stream.Collectors.toUnmodifiableList;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.DamagedBlockException;
import io.pleat.internal.buffer.Pool;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.metrics.Counters;
import io.pleat.internal.metrics.Counters.Direction;
import io.pleat.internal.settings.DeflateLevel;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * Raw deflate of whole blocks, by the JDK's zlib. Its native state is leased for one call, so no
 * caller has anything to close.
 */
public final class JavaDeflateCodec extends DeflateCodec {
  private static final List<Pool<Deflater>> DEFLATERS =
      IntStream.rangeClosed(Deflater.NO_COMPRESSION, Deflater.BEST_COMPRESSION)
          .mapToObj(
              level -> new Pool<>(/* perCore= */ 2, () -> new Deflater(level, true), Deflater::end))
          .collect(toUnmodifiableList());
  private static final Pool<Inflater> INFLATERS =
      new Pool<>(/* perCore= */ 2, () -> new Inflater(true), Inflater::end);

  /** For a caller that has already chosen Java. */
  public JavaDeflateCodec(DeflateLevel level) {
    super(level);
  }

  @Override
  DeflateCodec forStream() {
    return this;
  }

  @Override
  StreamingInflater newInflater() {
    return JavaInflater.lease();
  }

  @Override
  void encodeEach(Region raw, int blockSize, Region out, int stride, int[] sizes)
      throws BlockException {
    for (int i = 0; i < sizes.length; i++) {
      Region block = raw.slice(i * blockSize, Math.min(blockSize, raw.length() - i * blockSize));
      Region room = out.slice(i * stride, stride);
      sizes[i] = (int) Status.check(encode(block, 0, room, /* last= */ true));
    }
  }

  @Override
  long encode(Region raw, int history, Region out, boolean last) {
    long start = System.nanoTime();
    int rawSize = raw.length() - history;
    int size = deflate(raw, history, out, last, zlibLevel(level()));
    if (size == Status.NO_ROOM && out.length() > rawSize) {
      // Some systems give the JDK zlib-ng, whose level 1 lets noise grow by up to an eighth.
      size = deflate(raw, history, out, last, Deflater.NO_COMPRESSION);
    }
    // A block that does not fit is counted at its raw size, since the caller will store it.
    Counters.JAVA_DEFLATE.addTimed(Direction.COMPRESS, rawSize, size < 0 ? rawSize : size, start);
    return size;
  }

  /** The size of such a piece, but at most that of {@code raw}. It is not counted as work done. */
  static int sizeOf(Region raw, int history, DeflateLevel level) {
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

  @Override
  long decode(Region in, Region out) {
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
    Counters.JAVA_DEFLATE.addTimed(Direction.DECOMPRESS, to.position(), from.position(), start);
    return (long) from.position() << Integer.SIZE | to.position();
  }

  /** Decodes a stream that must take all of one range and fill the other. Returns 0 or a status. */
  public int decompressExactly(Region in, Region out) {
    long result = decode(in, out);
    if (result < 0) {
      return (int) result;
    }
    return result == ((long) in.length() << Integer.SIZE | out.length()) ? 0 : Status.WRONG_SIZE;
  }

  @Override
  public void decompressChecked(Region in, List<CheckedBlock> blocks, Region out)
      throws DamagedBlockException {
    int done = 0;
    for (int i = 0; i < blocks.size(); i++) {
      CheckedBlock block = blocks.get(i);
      Region raw = out.slice(done, block.rawSize());
      int status = decompressExactly(in.slice(block.offset(), block.size()), raw);
      if (status == 0 && Crc.of(raw) != block.crc32()) {
        status = Status.CHECKSUM_MISMATCH;
      }
      if (status != 0) {
        throw new DamagedBlockException(i, Status.describe(status));
      }
      done += block.rawSize();
    }
  }
}
