package io.pleat.internal.pleat.rows;

/** The first byte of a node, and the two marks of a field. */
final class Tag {
  static final int ZERO = 0;
  static final int CONSTANT = 1;
  static final int PACKED = 2;
  static final int PER_BYTE = 3;
  static final int DELTA = 4;
  static final int ROTATED = 5;
  static final int HEX = 6;
  static final int SCALED = 7;
  static final int RUNS = 8;
  static final int SPLIT = 9;
  static final int DICTIONARY = 10;
  static final int KEYED = 11;
  static final int TWO_LANES = 12;
  static final int SIGN_EXTENDED = 13;
  static final int WIDE_SCALED = 14;
  static final int DECIMAL_DOUBLES = 15;

  static final int POOLED_TEXT = 16;
  static final int SYMBOL_TEXT = 17;
  static final int ALPHABET_TEXT = 18;
  static final int SHORT = 19;
  static final int WORDS = 20;
  static final int WIDE_DECIMAL = 21;
  static final int DIRTY_PADDING = 22;
  static final int DICTIONARY_OF_VALUES = 23;
  static final int KEYED_VALUES = 24;
  static final int RECORD = 25;
  static final int RECORD_WITH_TAIL = 26;
  static final int ARRAY = 27;
  static final int MAP = 28;

  static final int ABSENT_MARK = 29;
  static final int RESERVED_MARK = 30;

  private Tag() {}

  static boolean isColumn(int tag) {
    return tag <= DECIMAL_DOUBLES;
  }
}
