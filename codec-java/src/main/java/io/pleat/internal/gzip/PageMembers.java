package io.pleat.internal.gzip;

import io.pleat.internal.stream.FramedInputStream;
import io.pleat.internal.stream.Window;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Reads the members of a page as a stream, which ends at the first bytes that are no header. */
final class PageMembers extends GzipReader {
  private final ByteBuffer page;

  private PageMembers(DeflateCodec codec, Window in, ByteBuffer page) {
    super(codec, in);
    this.page = page;
  }

  /** Takes a little-endian buffer, all of which is the page. */
  static InputStream open(DeflateCodec codec, ByteBuffer page) {
    SeekableInput bytes =
        (position, into, offset, length) -> {
          page.duplicate().position((int) position).get(into, offset, length);
          return length;
        };
    return new FramedInputStream(
        source -> new PageMembers(codec, Window.ofStream("gzip", source, 0), page),
        new FileTail(bytes, page.limit(), 0));
  }

  @Override
  int step() throws IOException {
    int position = (int) in.position();
    boolean isOver = isBetweenMembers() && position > 0 && GzipHeader.find(page, position) == null;
    return isOver ? END : super.step();
  }
}
