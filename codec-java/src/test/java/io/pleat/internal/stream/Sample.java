package io.pleat.internal.stream;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;

/** The kinds of data that take different paths through a codec. The same on every run. */
public enum Sample {
  /** Rows as Spark SQL shuffles them: a big-endian length, null bits, four words and a string. */
  ROWS {
    @Override
    void append(ByteBuffer out, Random random) {
      byte[] word = word(random);
      int fixedSize = 5 * Long.BYTES;
      int paddedSize = (word.length + 7) & ~7;
      boolean isNull = random.nextInt(10) == 0;
      long key = out.position() / 16;
      out.order(ByteOrder.BIG_ENDIAN).putInt(fixedSize + paddedSize);
      out.order(ByteOrder.LITTLE_ENDIAN).putLong(isNull ? 2 : 0);
      out.putLong(key).putLong(isNull ? 0 : random.nextInt(1000));
      out.putDouble(random.nextInt(10_000) / 100.0);
      out.putLong(((long) fixedSize << 32) | word.length).put(Arrays.copyOf(word, paddedSize));
    }
  },
  TEXT {
    @Override
    void append(ByteBuffer out, Random random) {
      out.put(word(random)).put((byte) (random.nextInt(12) == 0 ? '\n' : ' '));
    }
  },
  RANDOM {
    @Override
    void append(ByteBuffer out, Random random) {
      out.putLong(random.nextLong());
    }
  };

  private static final String[] WORDS = {
    "a", "fold", "of", "cloth", "pressed", "flat", "concertina", "and", "stitched", "underneath"
  };
  private static final int LONGEST_ITEM = 64;

  /** Returns exactly {@code size} bytes, so the last row or word may be cut. */
  public byte[] bytes(int size) {
    Random random = new Random(size);
    ByteBuffer out = ByteBuffer.allocate(size + LONGEST_ITEM);
    while (out.position() < size) {
      append(out, random);
    }
    return Arrays.copyOf(out.array(), size);
  }

  abstract void append(ByteBuffer out, Random random);

  private static byte[] word(Random random) {
    return WORDS[random.nextInt(WORDS.length)].getBytes(US_ASCII);
  }
}
