package io.pleat.internal.gzip;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.DamagedBlockException;
import io.pleat.internal.stream.DecodedBytes;
import io.pleat.internal.stream.Window;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads members whose headers give their size, several at once: BGZF's, QATzip's and Pleat's. Each
 * is verified before it is delivered.
 */
final class SizedMembers {
  /** What {@link #next} returns for a member that is not what its header says, or not yet. */
  static final int NOT_AS_CLAIMED = -2;

  private static final int MAX_RAW_SIZE = PieceWriter.MAX_PIECE_SIZE;
  private static final int MAX_SIZE = 1 << 20;

  private final DeflateCodec codec;
  private final Window in;
  private final DecodedBytes out;
  private boolean awaitsEndBlock;

  SizedMembers(DeflateCodec codec, Window in, DecodedBytes out) {
    this.codec = codec;
    this.in = in;
    this.out = out;
  }

  /** The body of the sized member at this index, if all of the member is there; else null. */
  static @Nullable CheckedBlock bodyOf(GzipHeader header, ByteBuffer bytes, int at) {
    long size = header.memberSize() - header.size() - GzipHeader.TRAILER_SIZE;
    if (size <= 0 || header.memberSize() > bytes.limit() - at) {
      return null;
    }
    Tally trailer = Tally.at(bytes, at + header.size() + (int) size);
    return trailer.length() < 0
        ? null
        : new CheckedBlock(at + header.size(), (int) size, trailer.length(), trailer.crc());
  }

  static int endOf(CheckedBlock body) {
    return body.offset() + body.size() + GzipHeader.TRAILER_SIZE;
  }

  /**
   * Decodes the next member, and those after it that have already been read.
   *
   * @param batchEnd no member that starts at this position or later joins the first
   * @return their raw size; or {@link #NOT_AS_CLAIMED}, having taken nothing
   */
  int next(GzipHeader first, long batchEnd) throws IOException {
    if (first.memberSize() > MAX_SIZE || !in.fillIfThere((int) first.memberSize())) {
      return NOT_AS_CLAIMED;
    }
    ByteBuffer bytes = in.view();
    List<CheckedBlock> bodies = gather(first, bytes, batchEnd - in.position());
    while (!bodies.isEmpty()) {
      int rawSize = 0;
      for (CheckedBlock body : bodies) {
        rawSize += body.rawSize();
      }
      try {
        codec.decompressChecked(in.region(0, in.size()), bodies, out.room(0, rawSize));
        take(bodies, bytes);
        return rawSize;
      } catch (DamagedBlockException e) {
        bodies = bodies.subList(0, e.index());
      } catch (BlockException e) {
        throw in.error("member", in.position(), e.getMessage());
      }
    }
    return NOT_AS_CLAIMED;
  }

  /** Whether the member decoded last is a BGZF block, and not the empty one that ends a file. */
  boolean awaitsEndBlock() {
    return awaitsEndBlock;
  }

  private static List<CheckedBlock> gather(GzipHeader first, ByteBuffer bytes, long limit) {
    List<CheckedBlock> bodies = new ArrayList<>();
    int room = MAX_RAW_SIZE;
    int at = 0;
    for (GzipHeader header = first; header != null; ) {
      CheckedBlock body = bodyOf(header, bytes, at);
      if (body == null || body.rawSize() > room) {
        break;
      }
      bodies.add(body);
      room -= body.rawSize();
      at = endOf(body);
      header = at < limit ? GzipHeader.find(bytes, at) : null;
    }
    return bodies;
  }

  private void take(List<CheckedBlock> bodies, ByteBuffer bytes) {
    int count = bodies.size();
    CheckedBlock last = bodies.get(count - 1);
    GzipHeader header = GzipHeader.find(bytes, count == 1 ? 0 : endOf(bodies.get(count - 2)));
    awaitsEndBlock = header != null && header.isBgzf() && last.rawSize() > 0;
    in.drop(endOf(last));
  }
}
