package io.pleat.internal.gzip;

import static io.pleat.internal.buffer.BlockException.DAMAGED;

import io.pleat.internal.stream.Window;
import java.io.IOException;

/** Reads gzip from a split point on, and notes where the next split's bytes begin. */
final class SplitReader extends GzipReader {
  private static final long NOT_YET_KNOWN = -1;

  private final SplitPoints points;
  private final long end;
  private long stop = NOT_YET_KNOWN;
  private boolean pastEnd;

  /** Takes a window that starts at byte 0 or at a split point, and the split's end. */
  SplitReader(DeflateCodec codec, Window in, SplitPoints points, boolean atMarker, long end) {
    super(codec, in);
    this.points = points;
    this.end = end;
    if (atMarker) {
      startAtMarker();
    }
  }

  /** Whether the block that was fetched last belongs to a later split. */
  boolean isPastEnd() {
    return pastEnd;
  }

  /** How far the file has been decoded. */
  long position() {
    return in.position();
  }

  @Override
  int step() throws IOException {
    pastEnd |= in.position() == stop && (isBetweenMembers() || isBetweenPieces());
    int size = stepUpTo(end);
    // A split that ends with its file has nothing to search for, and so never seeks.
    if (!pastEnd && (in.position() > end || (in.position() == end && in.fill(1)))) {
      // Found by the next split's own search, and not by what this reader meets: then no damage
      // can make the two disagree unnoticed.
      if (stop == NOT_YET_KNOWN) {
        stop = points.first(end, SplitPoints.NONE);
      }
      if (in.position() > stop) {
        throw in.error("split point", stop, "lies inside the data that comes before it" + DAMAGED);
      }
    }
    return size;
  }
}
