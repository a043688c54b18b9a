// What symbols cost, in quarters of a bit, judged by how often the block has used them so far.
#pragma once

#include "codecs/deflate/round.h"

enum { kBit = 4, kLengthSlots = 29, kDistanceSlots = 30 };

struct Prices {
  u8 literal[DEFLATE_NUM_LITERALS];
  u8 length[kLongestMatch + 1];  // these two include the extra bits
  u8 slot[kDistanceSlots];
  int byte;     // what a byte costs on average, outside long matches
  int restart;  // the literals that the end of a match brings on average
};

static forceinline int price_of_match(const struct Prices* prices, u32 length, u32 distance) {
  return prices->length[length] + prices->slot[deflate_get_offset_slot(distance)];
}

static u32 sum_of(const u32* counts, u32 size) {
  u32 sum = 0;
  for (u32 i = 0; i < size; ++i) sum += counts[i];
  return sum;
}

// Whether nearly all matches are at one or two distances, as in a counter.
static bool is_regular(const struct deflate_freqs* freqs) {
  u32 first = 0;
  u32 second = 0;
  for (u32 i = 0; i < kDistanceSlots; ++i) {
    second = MAX(second, MIN(first, freqs->offset[i]));
    first = MAX(first, freqs->offset[i]);
  }
  const u32 matches = sum_of(freqs->offset, kDistanceSlots);
  return first * 3 > matches * 2 || (first + second) * 8 > matches * 7;
}

// These favour matches, as zlib does. From cheap literals, a block would never learn that its
// matches are cheaper still.
static void guess_prices(struct Prices* prices) {
  memset(prices->literal, 7 * kBit, sizeof(prices->literal));
  memset(prices->length, 4 * kBit, sizeof(prices->length));
  for (u32 i = 0; i < kDistanceSlots; ++i) {
    prices->slot[i] = (4 + deflate_extra_offset_bits[i]) * kBit;
  }
  prices->byte = 4 * kBit;
  prices->restart = 2 * kBit;
}

static u32 quarters_of_log2(u32 value) {
  const u32 whole = bsr32(value);
  return whole * kBit + (value * kBit >> whole) % kBit;
}

// No code is shorter than a bit, and a symbol that has not occurred counts as half of one.
static u32 price_of_symbol(u32 count, u32 all) {
  return MAX(kBit, quarters_of_log2(2 * all + 32) - quarters_of_log2(2 * count + 1));
}

static void learn_prices(struct Prices* prices, const struct deflate_freqs* freqs) {
  // The caps let a length or a distance that is new to the block get a start.
  enum { kDearestLength = 10 * kBit, kDearestSlot = 8 * kBit, kLongMatch = 16 };
  // Among two or three distinct bytes, literals would otherwise crowd out the better matches.
  enum { kCheapestLiteral = 4 * kBit };
  const u32 literals = sum_of(freqs->litlen, DEFLATE_NUM_LITERALS);
  const u32 matches = sum_of(freqs->offset, kDistanceSlots);
  u32 total = 0;
  for (u32 i = 0; i < DEFLATE_NUM_LITERALS; ++i) {
    const u32 price = price_of_symbol(freqs->litlen[i], literals + matches);
    prices->literal[i] = MAX(kCheapestLiteral, price);
    total += price * freqs->litlen[i];
  }
  prices->restart = (int)(total * 3 / 4 / (MAX(literals, matches) + 1));

  u32 bytes = literals + 1;
  for (u32 i = 0; i < kLengthSlots; ++i) {
    const u32 count = freqs->litlen[DEFLATE_FIRST_LEN_SYM + i];
    const u32 base = deflate_length_slot_base[i];
    const u32 price = MIN(kDearestLength, price_of_symbol(count, literals + matches)) +
                      deflate_extra_length_bits[i] * kBit;
    memset(&prices->length[base], (int)price, 1U << deflate_extra_length_bits[i]);
    total += price * count;
    bytes += MIN(base, kLongMatch) * count;
  }
  for (u32 i = 0; i < kDistanceSlots; ++i) {
    prices->slot[i] = MIN(kDearestSlot, price_of_symbol(freqs->offset[i], matches)) +
                      deflate_extra_offset_bits[i] * kBit;
    total += prices->slot[i] * freqs->offset[i];
  }
  prices->byte = (int)MAX(kBit, (total + total / 8) / bytes);
}
