package io.pleat.internal.lz4;

import static io.pleat.internal.buffer.BlockException.DAMAGED;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.FramedInputStream;
import io.pleat.internal.stream.Framing;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/**
 * Reads the pages of Parquet's old codec id {@code LZ4}, which does not say how they are framed.
 * parquet-mr writes Hadoop's blocks, and other writers have used a bare block or an LZ4 frame.
 * Stateless and thread-safe.
 */
public final class ParquetLz4Pages {
  private static final int WORD = Integer.BYTES;

  private final Lz4Codec codec;
  private final Framing frames;

  /**
   * Loads the native library if this is its first use.
   *
   * @throws IllegalStateException if it cannot be loaded and the settings name a native engine
   */
  public ParquetLz4Pages(Settings settings) {
    codec = Lz4Codec.of(settings);
    frames = new Lz4FrameFraming(settings);
  }

  /**
   * Decodes a whole page.
   *
   * @param raw exactly as long as the page's header says that its content is
   * @throws IOException unless the page is, in one of the framings, just that many bytes
   */
  public void decompress(Region page, Region raw) throws IOException {
    try {
      if (decodesAsHadoopBlocks(page, raw)) {
        return;
      }
      if (isFrame(page)) {
        decodeFrames(page.asBuffer(), raw.asBuffer());
      } else if (codec.decompress(page, raw) != raw.length()) {
        throw new BlockException("is shorter than its header says" + DAMAGED);
      }
    } catch (BlockException e) {
      throw new IOException(
          "Parquet LZ4 page of "
              + page.length()
              + " bytes does not give its "
              + raw.length()
              + " as Hadoop's blocks, and otherwise it "
              + e.getMessage(),
          e);
    }
  }

  /**
   * Whether the page starts with the magic of an LZ4 frame. A bare block cannot, since it would
   * begin with a match, and Hadoop's blocks cannot below 66 MiB.
   */
  public static boolean isFrame(Region page) {
    return page.length() >= WORD
        && Integer.reverseBytes(page.asBuffer().getInt(0)) == Lz4FrameFraming.MAGIC;
  }

  private boolean decodesAsHadoopBlocks(Region page, Region raw) {
    ByteBuffer in = page.asBuffer();
    int done = 0;
    int owed = 0;
    while (in.remaining() >= WORD) {
      int size = in.getInt();
      if (size < 0 || size > (owed == 0 ? raw.length() - done : in.remaining())) {
        return false;
      }
      if (owed == 0) {
        owed = size;
        continue;
      }
      try {
        int rawSize = codec.decompress(page.slice(in.position(), size), raw.slice(done, owed));
        done += rawSize;
        owed -= rawSize;
      } catch (BlockException otherFramingOrDamage) {
        return false;
      }
      in.position(in.position() + size);
    }
    return !in.hasRemaining() && done == raw.length();
  }

  private void decodeFrames(ByteBuffer page, ByteBuffer raw) throws IOException, BlockException {
    byte[] compressed = new byte[page.remaining()];
    page.get(compressed);
    try (InputStream in = new FramedInputStream(frames, new ByteArrayInputStream(compressed))) {
      raw.put(in.readNBytes(raw.remaining()));
      if (raw.hasRemaining() || in.read() >= 0) {
        throw new BlockException("does not have the size that its header gives" + DAMAGED);
      }
    }
  }
}
