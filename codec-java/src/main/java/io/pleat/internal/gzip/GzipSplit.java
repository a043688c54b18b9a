package io.pleat.internal.gzip;

import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.FramedInputStream;
import io.pleat.internal.stream.Window;
import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The raw bytes of one split of a gzip file, and then the rest of the file's for as long as they
 * are read, so that a record can be finished. Not thread-safe.
 *
 * <p>A split owns the bytes from the first split point in its range up to the first beyond it; byte
 * 0 counts as one. A split with no point in its range is empty.
 */
public final class GzipSplit extends InputStream {
  private final DeflateCodec codec;
  private final SeekableInput file;
  private final long length;
  private final long start;
  private final long end;

  private @Nullable InputStream stream;
  private @Nullable SplitReader reader;
  private long first;
  private boolean closed;

  /**
   * Reads nothing until bytes are asked for.
   *
   * @param length the file's, or {@link Long#MAX_VALUE} if that is not known; no position beyond
   *     the file's end is read unless {@code start} is one
   * @param start the first byte of the split's range
   * @param end the byte after its last
   */
  public GzipSplit(Settings settings, SeekableInput file, long length, long start, long end) {
    if (start < 0 || end < start) {
      throw new IllegalArgumentException("a split cannot go from byte " + start + " to " + end);
    }
    codec = DeflateCodec.of(settings, DeflateLevel.DEFAULT);
    this.file = file;
    this.length = length;
    this.start = start;
    // Byte 0 is a split point of the first split, even of an empty one.
    this.end = Math.max(1, end);
  }

  /** Whether the file's first header announces split points, without which one split owns all. */
  public static boolean hasSplitPoints(SeekableInput file) throws IOException {
    return SplitPoints.kindOf(file, Long.MAX_VALUE) != SplitPoints.Kind.NOTHING;
  }

  /** Searches for the split's first point, and returns its position; or nothing if it is empty. */
  public OptionalLong firstPoint() throws IOException {
    stream();
    return first == SplitPoints.NONE ? OptionalLong.empty() : OptionalLong.of(first);
  }

  /** Whether a read has gone beyond the split's own bytes. No read returns bytes of both sides. */
  public boolean isPastEnd() {
    return reader != null && reader.isPastEnd();
  }

  /** How far the file has been decoded, but no further than the end of the split's range. */
  public long position() {
    return reader == null ? start : Math.min(reader.position(), end);
  }

  @Override
  public int read() throws IOException {
    return stream().read();
  }

  @Override
  public int read(byte[] bytes, int offset, int count) throws IOException {
    return stream().read(bytes, offset, count);
  }

  /** Returns the bytes that are already decoded. */
  @Override
  public int available() throws IOException {
    return stream == null ? 0 : stream.available();
  }

  /** Leaves the file open. */
  @Override
  public void close() throws IOException {
    closed = true;
    if (stream != null) {
      stream.close();
    }
  }

  private InputStream stream() throws IOException {
    if (closed) {
      throw new IOException("Pleat input stream is closed");
    }
    if (stream == null) {
      stream = open();
    }
    return stream;
  }

  private InputStream open() throws IOException {
    SplitPoints points = new SplitPoints(codec::decompressChecked, file, length);
    first = start == 0 ? 0 : points.first(start, end);
    if (first == SplitPoints.NONE) {
      return InputStream.nullInputStream();
    }
    boolean atMarker = first > 0 && points.kind() == SplitPoints.Kind.MARKERS;
    return new FramedInputStream(
        source -> {
          reader =
              new SplitReader(codec, Window.ofStream("gzip", source, first), points, atMarker, end);
          return reader;
        },
        new FileTail(file, length, first));
  }
}
