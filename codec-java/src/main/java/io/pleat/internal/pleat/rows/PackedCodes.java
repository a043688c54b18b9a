package io.pleat.internal.pleat.rows;

import static io.pleat.internal.pleat.rows.Damage.require;

import io.pleat.internal.buffer.LittleEndian;

/** Codes of 1 to 32 bits. */
final class PackedCodes {
  private PackedCodes() {}

  static int[] read(Block block, int count, int width) {
    require(width >= 1 && width <= Integer.SIZE);
    byte[] bytes = block.in.bytes;
    int start = block.in.take((count * width + Byte.SIZE - 1) >>> 3);
    int[] codes = block.scratch.ints(count);
    if (width <= Short.SIZE) {
      unpack(bytes, start, width, codes, count);
    } else {
      unpack(bytes, start + count * Short.BYTES, width - Short.SIZE, codes, count);
      addLowHalves(bytes, start, codes, count);
    }
    return codes;
  }

  // Four codes start at bit 0 or 4 of a byte, so one word holds them: 4 + 4 * 15 is 64.
  private static void unpack(byte[] bytes, int start, int width, int[] codes, int count) {
    int mask = (1 << width) - 1;
    int bit = start * Byte.SIZE;
    for (int i = 0; i < count; i += 4) {
      long word = LittleEndian.longAt(bytes, bit >>> 3) >>> (bit & 7);
      codes[i] = (int) word & mask;
      word >>>= width;
      codes[i + 1] = (int) word & mask;
      word >>>= width;
      codes[i + 2] = (int) word & mask;
      word >>>= width;
      codes[i + 3] = (int) word & mask;
      bit += 4 * width;
    }
  }

  private static void addLowHalves(byte[] bytes, int start, int[] codes, int count) {
    for (int i = 0; i < count; i++) {
      codes[i] =
          codes[i] << Short.SIZE | LittleEndian.unsignedShortAt(bytes, start + i * Short.BYTES);
    }
  }
}
