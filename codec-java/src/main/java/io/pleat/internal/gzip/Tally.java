package io.pleat.internal.gzip;

import static io.pleat.internal.buffer.BlockException.DAMAGED;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import java.nio.ByteBuffer;

/** The CRC-32 of some raw bytes and the low 32 bits of their length, as gzip's trailer has them. */
final class Tally {
  static final Tally NOTHING = new Tally(0, 0);

  private final int crc;
  private final int length;

  Tally(int crc, int length) {
    this.crc = crc;
    this.length = length;
  }

  static Tally of(Region raw) {
    return new Tally(Crc.of(raw), raw.length());
  }

  /** The trailer at this index of a little-endian buffer. */
  static Tally at(ByteBuffer bytes, int index) {
    return new Tally(bytes.getInt(index), bytes.getInt(index + Integer.BYTES));
  }

  int crc() {
    return crc;
  }

  int length() {
    return length;
  }

  /** The tally of these bytes followed by others. */
  Tally plus(int nextCrc, long nextLength) {
    return new Tally(Crc.join(crc, nextCrc, nextLength), (int) (length + nextLength));
  }

  boolean matches(Tally other) {
    return crc == other.crc && length == other.length;
  }

  /** Checks what was decoded against its trailer. */
  void verify(Tally trailer) throws BlockException {
    if (crc != trailer.crc) {
      throw new BlockException("fails its checksum" + DAMAGED);
    }
    if (length != trailer.length) {
      throw new BlockException("does not have the length that its trailer gives" + DAMAGED);
    }
  }

  void putInto(ByteBuffer out) {
    out.putInt(crc).putInt(length);
  }
}
