package io.pleat.internal.pleat;

import static io.pleat.internal.buffer.LittleEndian.intAt;
import static io.pleat.internal.buffer.LittleEndian.longAt;

import java.math.BigInteger;
import java.util.Arrays;

/** XXH3-64 with no seed and the default secret, as xxHash's specification gives it. */
final class Xxh3 {
  private static final long PRIME32_1 = 0x9E3779B1L;
  private static final long PRIME32_2 = 0x85EBCA77L;
  private static final long PRIME32_3 = 0xC2B2AE3DL;
  private static final long PRIME64_1 = 0x9E3779B185EBCA87L;
  private static final long PRIME64_2 = 0xC2B2AE3D27D4EB4FL;
  private static final long PRIME64_3 = 0x165667B19E3779F9L;
  private static final long PRIME64_4 = 0x85EBCA77C2B2AE63L;
  private static final long PRIME64_5 = 0x27D4EB2F165667C5L;
  private static final long PRIME_MX1 = 0x165667919E3779F9L;
  private static final long PRIME_MX2 = 0x9FB21C651E98DF25L;
  private static final long LOW_HALF = 0xFFFFFFFFL;

  private static final byte[] SECRET =
      bytesOf(
          "b8fe6c3923a44bbe7c01812cf721ad1cded46de9839097db7240a4a4b7b3671f"
              + "cb79e64eccc0e578825ad07dccff7221b8084674f743248ee03590e6813a264c"
              + "3c2852bb91c300cb88d0658b1b532ea371644897a20df94e3819ef46a9deacd8"
              + "a8fa763fe39c343ff9dcbbc7c70b4f1d8a51e04bcdb45931c89f7ec9d9787364"
              + "eac5ac8334d3ebc3c581a0fffa1363eb170ddd51b7f0da49d316552629d4689e"
              + "2b16be587d47a1fc8ff8b8d17ad031ce45cb3a8f95160428afd7fbcabb4b407e");

  private static final int LANES = 8;
  private static final int STRIPE_SIZE = LANES * Long.BYTES;
  private static final int STRIPES_IN_A_BLOCK = (SECRET.length - STRIPE_SIZE) / Long.BYTES;
  private static final int BLOCK_SIZE = STRIPES_IN_A_BLOCK * STRIPE_SIZE;

  // The secret's words: for a block's stripes, for its end, and for the input's last stripe.
  private static final long[] KEYS = wordsOfSecret(0, SECRET.length / Long.BYTES);
  private static final long[] SCRAMBLE_KEYS = wordsOfSecret(SECRET.length - STRIPE_SIZE, LANES);
  private static final long[] LAST_KEYS = wordsOfSecret(SECRET.length - STRIPE_SIZE - 7, LANES);

  private Xxh3() {}

  static long hash(byte[] in, int at, int length) {
    if (length > 240) {
      return ofMany(in, at, length);
    }
    if (length > 16) {
      return length > 128 ? ofUpTo240(in, at, length) : ofUpTo128(in, at, length);
    }
    if (length > 3) {
      return length > 8 ? ofUpTo16(in, at, length) : ofUpTo8(in, at, length);
    }
    return length > 0 ? ofUpTo3(in, at, length) : avalancheOfXxh64(secret(56) ^ secret(64));
  }

  private static long ofUpTo3(byte[] in, int at, int length) {
    int combined =
        (in[at + length - 1] & 0xFF)
            | length << 8
            | (in[at] & 0xFF) << 16
            | in[at + length / 2] << 24;
    return avalancheOfXxh64((combined ^ intAt(SECRET, 0) ^ intAt(SECRET, 4)) & LOW_HALF);
  }

  private static long ofUpTo8(byte[] in, int at, int length) {
    long combined = (intAt(in, at + length - 4) & LOW_HALF) | (long) intAt(in, at) << 32;
    long value = combined ^ secret(8) ^ secret(16);
    value ^= Long.rotateLeft(value, 49) ^ Long.rotateLeft(value, 24);
    value *= PRIME_MX2;
    value ^= (value >>> 35) + length;
    value *= PRIME_MX2;
    return value ^ (value >>> 28);
  }

  private static long ofUpTo16(byte[] in, int at, int length) {
    long low = longAt(in, at) ^ secret(24) ^ secret(32);
    long high = longAt(in, at + length - 8) ^ secret(40) ^ secret(48);
    return avalanche(length + Long.reverseBytes(low) + high + foldedProduct(low, high));
  }

  private static long ofUpTo128(byte[] in, int at, int length) {
    long sum = length * PRIME64_1;
    for (int i = 0; i <= (length - 1) / 32; i++) {
      sum += mix(in, at + 16 * i, 32 * i) + mix(in, at + length - 16 * (i + 1), 32 * i + 16);
    }
    return avalanche(sum);
  }

  private static long ofUpTo240(byte[] in, int at, int length) {
    long sum = length * PRIME64_1;
    for (int i = 0; i < 8; i++) {
      sum += mix(in, at + 16 * i, 16 * i);
    }
    sum = avalanche(sum);
    for (int i = 8; i < length / 16; i++) {
      sum += mix(in, at + 16 * i, 16 * (i - 8) + 3);
    }
    return avalanche(sum + mix(in, at + length - 16, 119));
  }

  private static long ofMany(byte[] in, int at, int length) {
    long[] lanes = {
      PRIME32_3, PRIME64_1, PRIME64_2, PRIME64_3, PRIME64_4, PRIME32_2, PRIME64_5, PRIME32_1
    };
    int end = at + length;
    for (; end - at > BLOCK_SIZE; at += BLOCK_SIZE) {
      accumulate(lanes, in, at, STRIPES_IN_A_BLOCK, KEYS);
      for (int i = 0; i < LANES; i++) {
        lanes[i] = (lanes[i] ^ (lanes[i] >>> 47) ^ SCRAMBLE_KEYS[i]) * PRIME32_1;
      }
    }
    accumulate(lanes, in, at, (end - at - 1) / STRIPE_SIZE, KEYS);
    accumulate(lanes, in, end - STRIPE_SIZE, 1, LAST_KEYS);

    long sum = length * PRIME64_1;
    for (int i = 0; i < LANES; i += 2) {
      sum += foldedProduct(lanes[i] ^ secret(11 + 8 * i), lanes[i + 1] ^ secret(19 + 8 * i));
    }
    return avalanche(sum);
  }

  // Four lanes at a time, which leaves x86-64 enough registers.
  private static void accumulate(long[] lanes, byte[] in, int at, int stripes, long[] keys) {
    for (int lane = 0; lane < LANES; lane += 4) {
      long sum0 = lanes[lane];
      long sum1 = lanes[lane + 1];
      long sum2 = lanes[lane + 2];
      long sum3 = lanes[lane + 3];
      int start = at + lane * Long.BYTES;
      for (int stripe = 0; stripe < stripes; stripe++) {
        long word0 = longAt(in, start + stripe * STRIPE_SIZE);
        long word1 = longAt(in, start + stripe * STRIPE_SIZE + 8);
        sum0 += word1 + productOfHalves(word0 ^ keys[lane + stripe]);
        sum1 += word0 + productOfHalves(word1 ^ keys[lane + stripe + 1]);
        long word2 = longAt(in, start + stripe * STRIPE_SIZE + 16);
        long word3 = longAt(in, start + stripe * STRIPE_SIZE + 24);
        sum2 += word3 + productOfHalves(word2 ^ keys[lane + stripe + 2]);
        sum3 += word2 + productOfHalves(word3 ^ keys[lane + stripe + 3]);
      }
      lanes[lane] = sum0;
      lanes[lane + 1] = sum1;
      lanes[lane + 2] = sum2;
      lanes[lane + 3] = sum3;
    }
  }

  private static long productOfHalves(long value) {
    return (value & LOW_HALF) * (value >>> 32);
  }

  private static long mix(byte[] in, int at, int secretAt) {
    return foldedProduct(
        longAt(in, at) ^ secret(secretAt), longAt(in, at + 8) ^ secret(secretAt + 8));
  }

  /** The two halves of the unsigned 128-bit product, one over the other. */
  private static long foldedProduct(long a, long b) {
    long high = Math.multiplyHigh(a, b) + ((a >> 63) & b) + ((b >> 63) & a);
    return high ^ (a * b);
  }

  private static long avalanche(long value) {
    value = (value ^ (value >>> 37)) * PRIME_MX1;
    return value ^ (value >>> 32);
  }

  private static long avalancheOfXxh64(long value) {
    value = (value ^ (value >>> 33)) * PRIME64_2;
    value = (value ^ (value >>> 29)) * PRIME64_3;
    return value ^ (value >>> 32);
  }

  private static long secret(int at) {
    return longAt(SECRET, at);
  }

  private static long[] wordsOfSecret(int from, int count) {
    long[] words = new long[count];
    Arrays.setAll(words, i -> secret(from + i * Long.BYTES));
    return words;
  }

  private static byte[] bytesOf(String hex) {
    byte[] signed = new BigInteger(hex, 16).toByteArray();
    return Arrays.copyOfRange(signed, signed.length - hex.length() / 2, signed.length);
  }
}
