package io.pleat.hosttests.rows;

import java.util.Arrays;
import java.util.Random;

/** Small changes after which a stream still looks like rows, but breaks what rows promise. */
enum Blemish {
  FLIPPED_BIT,
  /** Hits lengths, offsets and counts, which then miss by one or by a word. */
  NUDGED_BYTE,
  /** Hits padding, null bits and the words of null fields. */
  DIRTY_ZERO,
  ZEROED_WORD,
  SATURATED_WORD,
  MISSING_BYTES,
  MISSING_START,
  MISSING_END;

  /** Returns a changed copy. */
  byte[] apply(byte[] stream, Random random) {
    byte[] bytes = stream.clone();
    if (bytes.length == 0) {
      return bytes;
    }
    int at = random.nextInt(bytes.length);
    int wordEnd = Math.min(at + Long.BYTES, bytes.length);
    switch (this) {
      case FLIPPED_BIT:
        bytes[at] ^= (byte) (1 << random.nextInt(8));
        return bytes;
      case NUDGED_BYTE:
        int[] nudges = {-8, -1, 1, 8};
        bytes[next(bytes, at, false)] += (byte) nudges[random.nextInt(nudges.length)];
        return bytes;
      case DIRTY_ZERO:
        bytes[next(bytes, at, true)] = (byte) (1 + random.nextInt(255));
        return bytes;
      case ZEROED_WORD:
        Arrays.fill(bytes, at, wordEnd, (byte) 0);
        return bytes;
      case SATURATED_WORD:
        Arrays.fill(bytes, at, wordEnd, (byte) -1);
        return bytes;
      case MISSING_BYTES:
        System.arraycopy(bytes, wordEnd, bytes, at, bytes.length - wordEnd);
        return Arrays.copyOf(bytes, bytes.length - (wordEnd - at));
      case MISSING_START:
        return Arrays.copyOfRange(bytes, at % 64, bytes.length);
      case MISSING_END:
        return Arrays.copyOf(bytes, bytes.length - at % 64);
    }
    throw new AssertionError(this);
  }

  private static int next(byte[] bytes, int from, boolean zero) {
    int at = from;
    while (at < bytes.length - 1 && (bytes[at] == 0) != zero) {
      at++;
    }
    return at;
  }
}
