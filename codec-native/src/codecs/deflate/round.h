// What the parsers share. A parser runs for one round of a few hundred symbols. Between rounds,
// compressor.c decides whether the block ends, and whether another parser should take over.
#pragma once

#include "deflate_compress.c"  // NOLINT(bugprone-suspicious-include): its functions are static.

enum { kWindow = DEFLATE_MAX_MATCH_OFFSET, kLongestMatch = DEFLATE_MAX_MATCH_LEN };

static const u64 kHashFactor = 0x9E3779B185EBCA87;

// A place is an offset in the input, which starts with the history.
struct Round {
  struct libdeflate_compressor* coder;
  const u8* in;
  u32 size;
  u32 place;
  u32 limit;                            // the round ends at this place or after it,
  const struct deflate_sequence* full;  // or when it has come to this sequence
  struct deflate_sequence* sequence;
};

static forceinline bool goes_on(const struct Round* round) {
  return round->place < round->limit && round->sequence < round->full &&
         round->coder->split_stats.num_new_observations < NUM_OBSERVATIONS_PER_BLOCK_CHECK;
}

static forceinline void take_literal(struct Round* round) {
  deflate_choose_literal(round->coder, round->in[round->place++], true, round->sequence);
}

static forceinline void take_match(struct Round* round, u32 length, u32 distance) {
  deflate_choose_match(round->coder, length, distance, true, &round->sequence);
  round->place += length;
}

static forceinline u32 match_length(const struct Round* round, u32 start, u32 distance) {
  const u8* const here = round->in + start;
  return lz_extend(here, here - distance, 0, MIN(kLongestMatch, round->size - start));
}

// Takes one symbol in the last few places, where a parser's keys would run past the input.
static forceinline void take_nearby(struct Round* round) {
  enum { kReach = 256 };
  const u8* const here = round->in + round->place;
  u32 longest = DEFLATE_MIN_MATCH_LEN - 1;
  u32 best = 0;
  for (u32 distance = 1; distance <= MIN(round->place, kReach); ++distance) {
    if (round->place + longest >= round->size) break;
    if (here[longest] != (here - distance)[longest]) continue;
    const u32 length = match_length(round, round->place, distance);
    if (length > longest) {
      longest = length;
      best = distance;
    }
  }
  if (best != 0) {
    take_match(round, longest, best);
  } else {
    take_literal(round);
  }
}

// Tables hold the low 16 bits of a place. An empty or stale entry thus names some earlier place,
// which is as good a guess as any, because every candidate is compared with the input.
static forceinline u32 distance_to(u32 place, u32 entry) { return (u16)(place - entry); }

// For each key its latest place, and for each place the one before it with the same key.
enum { kChainBits = 15 };
struct Chains {
  u16 latest[1 << kChainBits];
  u16 earlier[kWindow];
};

// A hash's high bits are the good ones.
static forceinline u16* head_of(struct Chains* chains, u64 hash) {
  return &chains->latest[hash >> (64 - kChainBits)];
}

static forceinline void push(struct Chains* chains, u16* head, u32 place) {
  chains->earlier[place % kWindow] = *head;
  *head = place;
}

// The distance from `place` of the candidate that follows the one at `distance`. The chain has
// ended if that is no larger.
static forceinline u32 next_distance(const struct Chains* chains, u32 place, u32 distance) {
  return distance_to(place, chains->earlier[(place - distance) % kWindow]);
}

// Reads a word, or the key if that is longer.
static forceinline u64 hash_key(const u8* at, u32 length) {
  if (length <= sizeof(u64)) return get_unaligned_le64(at) * (kHashFactor << (64 - 8 * length));
  u64 sum = get_unaligned_le64(at + length - sizeof(u64));
  for (u32 i = 0; i + sizeof(u64) < length; i += sizeof(u64)) {
    sum = (sum << 23 | sum >> 41) + get_unaligned_le64(at + i) * kHashFactor;
  }
  return (sum ^ sum >> 32) * kHashFactor;
}
