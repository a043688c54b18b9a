package io.pleat.internal.pleat.rows;

import static io.pleat.internal.pleat.rows.Damage.require;

import io.pleat.internal.buffer.LittleEndian;

/** Reads text whose bytes are ranks in a small alphabet. */
final class AlphabetText {
  private static final int BYTE_VALUES = 256;
  private static final int RANKS_IN_CODE = 4;

  /** Shifted to any byte of a number, it still sets a bit above the number's 32. */
  private static final long NO_LETTER = 1L << Integer.SIZE;

  private AlphabetText() {}

  static Text read(Block block, int count) {
    Sizes sizes = Sizes.read(block, count);
    Bitmap alphabet = Bitmap.read(block, BYTE_VALUES);
    require(alphabet.marked > 0);
    int width = Integer.SIZE - Integer.numberOfLeadingZeros((alphabet.marked - 1) | 1);
    long[] letters = block.scratch.symbols;
    int[] marked = alphabet.markedRows();
    for (int rank = 0; rank < 1 << width; rank++) {
      letters[rank] = rank < alphabet.marked ? marked[rank] : NO_LETTER;
    }

    int size = sizes.sum();
    int codeCount = (size + RANKS_IN_CODE - 1) / RANKS_IN_CODE;
    int[] codes = PackedCodes.read(block, codeCount, RANKS_IN_CODE * width);
    if (size % RANKS_IN_CODE != 0) {
      codes[codeCount - 1] &= (1 << (size % RANKS_IN_CODE * width)) - 1;
    }
    byte[] text = block.scratch.bytes(size);
    spell(codes, codeCount, width, letters, text);
    return new Text(sizes, text, 0);
  }

  private static void spell(int[] codes, int count, int width, long[] letters, byte[] text) {
    int mask = ((1 << width) - 1) & 0xFF;
    long union = 0;
    for (int i = 0; i < count; i++) {
      int code = codes[i];
      long four = letters[code & mask];
      code >>>= width;
      four |= letters[code & mask] << 8;
      code >>>= width;
      four |= letters[code & mask] << 16;
      code >>>= width;
      four |= letters[code & mask] << 24;
      union |= four;
      LittleEndian.putInt(text, i * RANKS_IN_CODE, (int) four);
    }
    require(union < NO_LETTER);
  }
}
