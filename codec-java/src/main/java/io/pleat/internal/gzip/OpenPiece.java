package io.pleat.internal.gzip;

import io.pleat.internal.buffer.Region;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The deflated bytes of a piece that has not ended. They must wait, because the marker before them
 * gives their size.
 */
final class OpenPiece {
  /** Small arrays waste little, and growing by them leaves no garbage. */
  private static final int SEGMENT = 8 * 1024;

  private final List<byte[]> segments = new ArrayList<>();
  private int size;
  private Tally raw = Tally.NOTHING;

  int size() {
    return size;
  }

  /** What the bytes decode to. */
  Tally raw() {
    return raw;
  }

  void add(ByteBuffer deflated, Region rawBytes) {
    raw = raw.plus(Crc.of(rawBytes), rawBytes.length());
    while (deflated.hasRemaining()) {
      if (size / SEGMENT == segments.size()) {
        segments.add(new byte[SEGMENT]);
      }
      int length = Math.min(deflated.remaining(), SEGMENT - size % SEGMENT);
      deflated.get(segments.get(size / SEGMENT), size % SEGMENT, length);
      size += length;
    }
  }

  /** Hands over the bytes, and is then empty. It keeps its memory for the next piece. */
  void moveTo(ByteBuffer out) {
    for (int done = 0; done < size; done += SEGMENT) {
      out.put(segments.get(done / SEGMENT), 0, Math.min(SEGMENT, size - done));
    }
    size = 0;
    raw = Tally.NOTHING;
  }

  void release() {
    segments.clear();
  }
}
