package io.pleat.internal.gzip;

import static io.pleat.internal.buffer.BlockException.DAMAGED;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.stream.DecodedBytes;
import io.pleat.internal.stream.Window;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the marked pieces of one member. Each is verified before it is delivered. */
final class MarkedPieces {
  /** An empty final block with fixed codes, as a little-endian number. */
  static final short FINAL_BLOCK = 0x0003;

  /** What {@link #next} returns, having taken nothing, if the source ends inside the piece. */
  static final int CUT = -2;

  private static final long NOT_YET_KNOWN = -1;

  private final DeflateCodec codec;
  private final Window in;
  private final DecodedBytes out;

  private @Nullable Tally tally;
  private long displacement = NOT_YET_KNOWN;
  private int lastSize;

  /** Takes the member's bytes so far, or null to start in its middle and believe the marker. */
  MarkedPieces(DeflateCodec codec, Window in, DecodedBytes out, @Nullable Tally before) {
    this.codec = codec;
    this.in = in;
    this.out = out;
    tally = before;
  }

  /** Whether a marker comes next. A member's trailer is long enough to tell. */
  boolean hasNext() throws IOException {
    in.require(StoredBlock.HEADER_SIZE, "before the end of a member");
    return Marker.isAnnounced(in.view());
  }

  /** Decodes the next piece, and returns its size or {@link #CUT}. */
  int next() throws IOException {
    long position = in.position();
    in.require(Marker.SIZE, "inside a marker");
    Marker marker = Marker.parse(in.view(), 0);
    if (marker == null || !follows(marker, position)) {
      throw in.error(
          "marker", position, "is malformed, or does not follow the piece before" + DAMAGED);
    }
    CheckedBlock piece = marker.piece();
    if (!in.fill(Marker.SIZE + piece.size())) {
      tally = marker.before();
      return CUT;
    }
    in.drop(Marker.SIZE);
    try {
      decode(piece);
    } catch (BlockException e) {
      throw in.error("piece", position, e.getMessage());
    }
    in.drop(piece.size());
    tally = marker.before().plus(piece.crc32(), piece.rawSize());
    displacement = marker.displacement(position);
    lastSize = piece.rawSize();
    return lastSize;
  }

  /** The member's bytes so far. */
  Tally tally() {
    return Objects.requireNonNullElse(tally, Tally.NOTHING);
  }

  /** The size of the last piece, which is still where it was decoded. */
  int lastSize() {
    return lastSize;
  }

  // Joining files or editing a header moves all of a member's markers alike.
  private boolean follows(Marker marker, long position) {
    return (tally == null || tally.matches(marker.before()))
        && (displacement == NOT_YET_KNOWN || displacement == marker.displacement(position));
  }

  // The codec wants a whole stream, so a final block is put over the next two bytes for a while.
  private void decode(CheckedBlock piece) throws BlockException {
    in.reserve(piece.size() + Short.BYTES);
    Region stream = in.region(0, piece.size() + Short.BYTES);
    ByteBuffer bytes = stream.asBuffer().order(ByteOrder.LITTLE_ENDIAN);
    short covered = bytes.getShort(piece.size());
    bytes.putShort(piece.size(), FINAL_BLOCK);
    CheckedBlock whole = new CheckedBlock(0, stream.length(), piece.rawSize(), piece.crc32());
    codec.decompressChecked(stream, List.of(whole), out.room(0, piece.rawSize()));
    bytes.putShort(piece.size(), covered);
  }
}
