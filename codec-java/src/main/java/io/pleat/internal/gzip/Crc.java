package io.pleat.internal.gzip;

import io.pleat.internal.buffer.Region;
import java.util.zip.CRC32;

/** The CRC-32 of a range, and of two ranges joined without reading either again. */
final class Crc {
  // Polynomials over GF(2), with the lowest power in the highest bit, as CRC-32 holds them.
  private static final int MODULUS = 0xEDB88320;
  private static final int X_TO_THE_EIGHTH = Integer.MIN_VALUE >>> Byte.SIZE;

  private Crc() {}

  static int of(Region bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes.asBuffer());
    return (int) crc.getValue();
  }

  /** Each byte that follows multiplies the first CRC by x to the eighth. */
  static int join(int first, int second, long secondLength) {
    int shifted = first;
    int factor = X_TO_THE_EIGHTH;
    for (long rest = secondLength; rest != 0 && shifted != 0; rest >>>= 1) {
      if ((rest & 1) != 0) {
        shifted = multiply(shifted, factor);
      }
      factor = multiply(factor, factor);
    }
    return shifted ^ second;
  }

  private static int multiply(int left, int right) {
    int product = 0;
    int term = right;
    for (int rest = left; rest != 0; rest <<= 1) {
      product ^= rest < 0 ? term : 0;
      term = (term >>> 1) ^ ((term & 1) == 0 ? 0 : MODULUS);
    }
    return product;
  }
}
