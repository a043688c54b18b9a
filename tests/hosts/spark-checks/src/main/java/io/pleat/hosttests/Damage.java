package io.pleat.hosttests;

import java.util.Arrays;

/** What can happen to a file of Pleat frames or LZ4Blocks between its writing and its reading. */
enum Damage {
  NONE,
  FLIPPED_BIT,
  CUT_LAST_BYTE,
  CUT_IN_HALF,
  CUT_BETWEEN_BLOCKS,
  CUT_TO_NOTHING;

  static final String SETTING = "spark.test.damage";

  /** The setting by which a test asks for this. */
  String setting() {
    return SETTING + "=" + this;
  }

  byte[] apply(byte[] file) {
    switch (this) {
      case NONE:
        return file;
      case FLIPPED_BIT:
        byte[] flipped = file.clone();
        flipped[firstChecksumOffset(file)] ^= 0x10;
        return flipped;
      case CUT_LAST_BYTE:
        return Arrays.copyOf(file, file.length - 1);
      case CUT_IN_HALF:
        return Arrays.copyOf(file, file.length / 2);
      case CUT_BETWEEN_BLOCKS:
        return Arrays.copyOf(file, lastInnerBlockEnd(file));
      case CUT_TO_NOTHING:
        return new byte[0];
    }
    throw new AssertionError(this);
  }

  private static int firstChecksumOffset(byte[] file) {
    return Lz4Blocks.startsWithMagic(file)
        ? Lz4Blocks.FIRST_CHECKSUM_OFFSET
        : Frames.parse(file).firstChecksumOffset();
  }

  private static int lastInnerBlockEnd(byte[] file) {
    return Lz4Blocks.startsWithMagic(file)
        ? Lz4Blocks.lastInnerBlockEnd(file)
        : Frames.parse(file).lastInnerBlockEnd();
  }
}
