package io.pleat.internal.lz4;

import static io.pleat.internal.lz4.Lz4BlockFraming.BODY_SIZE_AT;
import static io.pleat.internal.lz4.Lz4BlockFraming.CHECKSUM_AT;
import static io.pleat.internal.lz4.Lz4BlockFraming.CHECKSUM_MASK;
import static io.pleat.internal.lz4.Lz4BlockFraming.COMPRESSED;
import static io.pleat.internal.lz4.Lz4BlockFraming.HEADER_SIZE;
import static io.pleat.internal.lz4.Lz4BlockFraming.MAGIC;
import static io.pleat.internal.lz4.Lz4BlockFraming.RAW_SIZE_AT;
import static io.pleat.internal.lz4.Lz4BlockFraming.SEED;
import static io.pleat.internal.lz4.Lz4BlockFraming.SMALLEST_SIZE_CLASS;
import static io.pleat.internal.lz4.Lz4BlockFraming.STORED;
import static io.pleat.internal.lz4.Lz4BlockFraming.TOKEN_AT;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.LittleEndian;
import io.pleat.internal.buffer.Region;
import java.io.OutputStream;

/** Writes one stream of {@link Lz4BlockFraming}. */
final class Lz4BlockWriter extends BlockWriter {
  private final int sizeClass;

  Lz4BlockWriter(Lz4Codec codec, int blockSize, OutputStream sink) {
    super(codec, sink);
    sizeClass = Integer.SIZE - Integer.numberOfLeadingZeros((blockSize - 1) / SMALLEST_SIZE_CLASS);
  }

  @Override
  int layOut(Region raw, boolean first, boolean last, byte[] out) throws BlockException {
    int end = 0;
    if (raw.length() > 0) {
      int bodySize = compressOrStore(raw, out, HEADER_SIZE);
      putHeader(out, 0, bodySize, raw.length(), codec.hash(raw, SEED) & CHECKSUM_MASK);
      end = HEADER_SIZE + bodySize;
    }
    if (last) {
      putHeader(out, end, 0, 0, 0);
      end += HEADER_SIZE;
    }
    return end;
  }

  private void putHeader(byte[] out, int at, int bodySize, int rawSize, int checksum) {
    System.arraycopy(MAGIC, 0, out, at, MAGIC.length);
    out[at + TOKEN_AT] = (byte) ((bodySize == rawSize ? STORED : COMPRESSED) | sizeClass);
    LittleEndian.putInt(out, at + BODY_SIZE_AT, bodySize);
    LittleEndian.putInt(out, at + RAW_SIZE_AT, rawSize);
    LittleEndian.putInt(out, at + CHECKSUM_AT, checksum);
  }
}
