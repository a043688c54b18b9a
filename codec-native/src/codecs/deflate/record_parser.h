// Finds the matches in records of a few distinct values, such as a column of flags or categories.
//
// There, thousands of places share any short key, and zlib tries 128 of them for each match. This
// parser indexes only the starts of records, by a key of so many records that few places share it.
// As tail_parser.h does, it then looks for a longer match by the key at the end of the present one.
#pragma once

#include "codecs/deflate/survey.h"

enum { kWordBits = 12 };

// Each is used when the one before it has no match.
struct RecordIndex {
  struct Chains keys;
  struct Chains half_keys;
  u16 words[1 << kWordBits];
};

struct RecordParser {
  struct RecordIndex* index;
  struct Records records;
  u32 half_key;
  u32 depth;
  u32 record;  // the first that is not indexed, whose key is the one to look up
};

struct Candidate {
  u32 length;
  u32 distance;
  int worth;
};

static struct RecordParser start_records(const struct Round* round, struct RecordIndex* index,
                                         struct Records records, u32 depth) {
  memset(index, 0, sizeof(*index));
  return (struct RecordParser){index, records, whole_records(&records, records.key_length / 2),
                               depth,
                               first_record(&records, round->place - MIN(round->place, kWindow))};
}

static forceinline u16* word_slot(const struct RecordParser* p, const u8* in) {
  return &p->index->words[hash_key(in + p->record, sizeof(u64)) >> (64 - kWordBits)];
}

// Goes on to the last record that starts at or before the place.
static forceinline void index_records(struct RecordParser* p, const u8* in, u32 place) {
  struct RecordIndex* const index = p->index;
  for (u32 next; (next = next_record(&p->records, in, p->record)) <= place; p->record = next) {
    const u8* const at = in + p->record;
    push(&index->keys, head_of(&index->keys, hash_key(at, p->records.key_length)), p->record);
    push(&index->half_keys, head_of(&index->half_keys, hash_key(at, p->half_key)), p->record);
    *word_slot(p, in) = p->record;
  }
}

// Candidates come from near to far, so only a longer one can be better.
static forceinline void consider(const struct RecordParser* p, const struct Round* round,
                                 u32 distance, struct Candidate* best) {
  // About what the bytes of a key save.
  enum { kBitsOfKey = 18 };
  const u32 end = round->place + best->length;
  if (end == round->size || round->in[end] != round->in[end - distance]) return;
  const u32 length = match_length(round, round->place, distance);
  const int worth = (int)(length * kBitsOfKey + (15 - bsr32(distance)) * p->records.key_length);
  if (worth > best->worth) *best = (struct Candidate){length, distance, worth};
}

static forceinline void search(const struct RecordParser* p, const struct Round* round,
                               struct Chains* chains, u32 key_length, struct Candidate* best) {
  const u32 farthest = MIN(round->place, kWindow);
  const u16* const head = head_of(chains, hash_key(round->in + p->record, key_length));
  u32 distance = distance_to(p->record, *head);
  for (u32 nearer = 0, depth = p->depth; distance > nearer && distance <= farthest;) {
    consider(p, round, distance, best);
    if (--depth == 0) break;
    nearer = distance;
    distance = next_distance(chains, p->record, distance);
  }
}

static forceinline struct Candidate find_records(struct RecordParser* p, const struct Round* round,
                                                 u32 searchable) {
  // A string differs from another first in its length, which comes before the separator.
  enum { kLengthPrefix = 4, kShortString = 8 };
  const u32 place = round->place;
  const u32 width = p->records.width;
  const u32 key_length = p->records.key_length;
  struct Candidate best = {0};
  index_records(p, round->in, place + (width == 0 ? kLengthPrefix : 0));
  search(p, round, &p->index->keys, key_length, &best);
  if (best.length + MAX(width, 1) > key_length) {
    for (u32 old = 0; p->depth > 1 && old < best.length && best.length < kLongestMatch &&
                      place + best.length < searchable;) {
      old = best.length;
      index_records(p, round->in, place + old + (width == 0 ? kShortString : width) - key_length);
      search(p, round, &p->index->keys, key_length, &best);
    }
    return best;
  }

  best = (struct Candidate){0};
  search(p, round, &p->index->half_keys, p->half_key, &best);
  if (best.length + MAX(width, 1) > p->half_key) return best;

  best = (struct Candidate){0};
  const u32 farthest = MIN(place, kWindow);
  const u32 to_word = distance_to(p->record, *word_slot(p, round->in));
  if (width - 1 < farthest) consider(p, round, width, &best);
  best.worth = 0;
  if (to_word - 1 < farthest && match_length(round, place, to_word) > best.length) {
    consider(p, round, to_word, &best);
  }
  return best;
}

static __attribute__((noinline)) void parse_records(struct RecordParser* parser,
                                                    struct Round* shared) {
  struct RecordParser p = *parser;
  struct Round round = *shared;
  const u32 searchable = round.size - kMaxKey - kMaxWidth;
  do {
    if (unlikely(round.place >= searchable)) {
      take_nearby(&round);
      continue;
    }
    const struct Candidate best = find_records(&p, &round, searchable);
    if (best.length >= DEFLATE_MIN_MATCH_LEN + (best.distance > p.records.width)) {
      take_match(&round, best.length, best.distance);
    } else {
      take_literal(&round);
    }
  } while (goes_on(&round));
  *parser = p;
  *shared = round;
}
