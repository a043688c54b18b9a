package io.pleat.internal.lz4;

import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.FrameReader;
import io.pleat.internal.stream.FrameWriter;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.Source;
import java.io.OutputStream;

/**
 * The LZ4 frame, which is the format of the {@code lz4} command.
 *
 * <pre>{@code
 * frame     = 04 22 4D 18, descriptor, blocks, 0, [xxHash32 of all raw bytes]
 * block     = size | (1 << 31 if stored), body, [xxHash32 of the body]
 * skippable = 5x 2A 4D 18, size, that many bytes
 * legacy    = 02 21 4C 18, then (size, body) until the stream ends or a magic comes
 * }</pre>
 *
 * <p>Numbers have 32 bits, little-endian. The {@link Lz4FrameDescriptor} says which checksums
 * exist.
 */
public final class Lz4FrameFraming implements Framing {
  static final int MAGIC = 0x184D2204;
  static final int STORED_BIT = 1 << 31;
  static final int END_MARK = 0;
  static final int SEED = 0;

  private final Lz4Codec codec;

  /**
   * Writes independent blocks of 256 KiB with both kinds of checksum, and reads every frame that
   * needs no dictionary.
   *
   * @throws IllegalStateException if an engine that the settings name cannot start
   */
  public Lz4FrameFraming(Settings settings) {
    codec = Lz4Codec.of(settings);
  }

  @Override
  public int maxBlockSize() {
    return Lz4FrameDescriptor.WRITTEN.maxBlockSize();
  }

  @Override
  public FrameWriter newWriter(OutputStream sink) {
    return new Lz4FrameWriter(codec, sink);
  }

  @Override
  public FrameReader newReader(Source source) {
    return new Lz4FrameReader(codec, source);
  }
}
