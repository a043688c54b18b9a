package io.pleat.internal.lz4;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.FrameReader;
import io.pleat.internal.stream.FrameWriter;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.Source;
import java.io.OutputStream;

/**
 * The format of Spark's {@code lz4}, which is that of lz4-java's {@code LZ4BlockOutputStream}.
 *
 * <pre>{@code
 * stream = blocks, then a header whose sizes and checksum are 0
 * block  = "LZ4Block", token, body size, raw size, checksum, body
 * token  = (0x10 stored or 0x20 LZ4) | n, where no block has more than 1024 << n raw bytes
 * }</pre>
 *
 * <p>The sizes and the checksum have 32 bits, little-endian.
 */
public final class Lz4BlockFraming implements Framing {
  /** The default of {@code spark.io.compression.lz4.blockSize}. */
  public static final int DEFAULT_BLOCK_SIZE = 32 * 1024;

  static final byte[] MAGIC = "LZ4Block".getBytes(US_ASCII);
  static final int TOKEN_AT = 8;
  static final int BODY_SIZE_AT = 9;
  static final int RAW_SIZE_AT = 13;
  static final int CHECKSUM_AT = 17;
  static final int HEADER_SIZE = 21;

  static final int STORED = 0x10;
  static final int COMPRESSED = 0x20;
  static final int SIZE_CLASS_MASK = 0x0F;
  static final int SMALLEST_SIZE_CLASS = 1024;

  // The checksum is the low 28 bits of the xxHash32 of the raw bytes.
  static final int SEED = 0x9747B28C;
  static final int CHECKSUM_MASK = 0x0FFFFFFF;

  private static final int MIN_BLOCK_SIZE = 64;
  private static final int MAX_BLOCK_SIZE = SMALLEST_SIZE_CLASS << SIZE_CLASS_MASK;

  private final Lz4Codec codec;
  private final int blockSize;

  /** Writes blocks of Spark's default size. */
  public Lz4BlockFraming(Settings settings) {
    this(settings, DEFAULT_BLOCK_SIZE);
  }

  /**
   * Writes blocks of the given size, and reads those of any.
   *
   * @throws IllegalArgumentException unless the size is from 64 bytes to 32 MiB, as in Spark
   * @throws IllegalStateException if an engine that the settings name cannot start
   */
  public Lz4BlockFraming(Settings settings, int blockSize) {
    this.blockSize = checkBlockSize("An LZ4Block's size", blockSize);
    codec = Lz4Codec.of(settings);
  }

  /**
   * Returns a block size that the format allows.
   *
   * @param subject where the size came from, for the message
   * @throws IllegalArgumentException for any other size
   */
  public static int checkBlockSize(String subject, long size) {
    if (size < MIN_BLOCK_SIZE || size > MAX_BLOCK_SIZE) {
      throw new IllegalArgumentException(
          subject + " cannot be " + size + " bytes; the valid sizes are 64 bytes to 32 MiB");
    }
    return (int) size;
  }

  @Override
  public int maxBlockSize() {
    return blockSize;
  }

  @Override
  public FrameWriter newWriter(OutputStream sink) {
    return new Lz4BlockWriter(codec, blockSize, sink);
  }

  @Override
  public FrameReader newReader(Source source) {
    return new Lz4BlockReader(codec, source);
  }
}
