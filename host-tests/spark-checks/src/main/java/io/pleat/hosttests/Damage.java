package io.pleat.hosttests;

import java.util.Arrays;

/** What can happen to a file of Pleat frames between its writing and its reading. */
enum Damage {
  NONE,
  FLIPPED_BIT,
  CUT_LAST_BYTE,
  CUT_IN_HALF,
  CUT_BETWEEN_BLOCKS,
  CUT_TO_NOTHING;

  static final String SETTING = "spark.test.damage";

  byte[] apply(byte[] file) {
    switch (this) {
      case NONE:
        return file;
      case FLIPPED_BIT:
        byte[] flipped = file.clone();
        flipped[Frames.parse(file).firstChecksumOffset()] ^= 0x10;
        return flipped;
      case CUT_LAST_BYTE:
        return Arrays.copyOf(file, file.length - 1);
      case CUT_IN_HALF:
        return Arrays.copyOf(file, file.length / 2);
      case CUT_BETWEEN_BLOCKS:
        return Arrays.copyOf(file, Frames.parse(file).lastInnerBlockEnd());
      case CUT_TO_NOTHING:
        return new byte[0];
    }
    throw new AssertionError(this);
  }
}
