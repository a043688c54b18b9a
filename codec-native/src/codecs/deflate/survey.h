// Looks at a sample of the input, to tell records of a few distinct values from other data.
#pragma once

#include "codecs/deflate/round.h"

enum {
  kMaxWidth = 16,
  kMaxKey = 64,
  kSampleSize = 3072,
  // Records of unequal sizes are cut at this one, so that a missing separator costs little.
  kLongestRecord = 32,
  kNoSeparator = 256,
};

// How the input divides into records, and how many bytes tell one run of them from most others.
struct Records {
  u32 width;  // 0 if they differ, and each starts after the separator
  u32 phase;  // a place at which a record's varying bytes start, modulo the width
  u32 separator;
  u32 key_length;  // 0 if the values are not few
};

static forceinline u32 next_record(const struct Records* records, const u8* in, u32 place) {
  if (records->width != 0) return place + records->width;
  const u64 ones = 0x0101010101010101;
  for (const u32 end = place + kLongestRecord; place < end; place += sizeof(u64)) {
    const u64 word = get_unaligned_le64(in + place) ^ records->separator * ones;
    const u64 zeros = (word - ones) & ~word & ones << 7;
    if (zeros != 0) return place + bsf64(zeros) / 8 + 1;
  }
  return place;
}

// The first place from this one on at which a record may start.
static u32 first_record(const struct Records* records, u32 place) {
  const u32 width = MAX(records->width, 1);
  return place + (records->phase + width - place % width) % width;
}

// Whole records that hold at least so many bytes.
static u32 whole_records(const struct Records* records, u32 bytes) {
  const u32 step = records->width == 0 ? 4 : records->width;
  return DIV_ROUND_UP(bytes, step) * step;
}

// Takes the width at which the largest share of the columns is constant, if any is, and the rest
// are one field.
static struct Records by_constant_bytes(const u8* in, u32 place) {
  enum { kRows = 48 };
  struct Records records = {0};
  u32 fewest = 1;
  for (u32 width = 2; width <= kMaxWidth; ++width) {
    const u8* const first = in + place;
    u8 varies[kMaxWidth] = {0};
    for (size_t row = 1; row < kRows; ++row) {
      for (size_t i = 0; i < kMaxWidth; ++i) varies[i] |= first[i] ^ first[row * width + i];
    }
    u32 count = 0;
    u32 start = 0;
    u32 fields = 0;
    for (u32 i = 0; i < width; ++i) {
      count += varies[i] != 0;
      if (varies[i] != 0 && varies[(i == 0 ? width : i) - 1] == 0) {
        start = i;
        ++fields;
      }
    }
    if (fields == 1 && count * MAX(records.width, 1) < fewest * width) {
      fewest = count;
      records = (struct Records){.width = width, .phase = (place + start) % width};
    }
  }
  return records;
}

// Values of 4 or 8 bytes with no constant byte show their edges where one equals a neighbour.
static struct Records by_edges(const u8* in, u32 place) {
  enum { kWidth = 4, kBack = 8, kRows = 256 };
  u32 edges[kWidth] = {0};
  const u8* at = in + place + kBack + kWidth;
  for (u32 row = 0; row < kRows; ++row, at += kWidth) {
    for (int i = 0; i < kWidth; ++i) {
      edges[i] += (at[i] == at[i - kBack]) != (at[i - 1] == at[i - 1 - kBack]);
    }
  }
  const u32 all = edges[0] + edges[1] + edges[2] + edges[3];
  for (u32 i = 0; i < kWidth; ++i) {
    if (edges[i] * 5 > all * 3) return (struct Records){kWidth, (place + i) % kWidth, 0, 0};
  }
  return (struct Records){0};
}

// Takes the comma or control character that cuts the sample most evenly. The zeros of a length
// prefix are such a character. Bytes of only two values are records of their own.
static struct Records by_separator(const u8* sample) {
  enum { kSize = 256, kCostOfCut = 24 };
  u32 last[256] = {0};
  u32 cost[256] = {0};
  u32 distinct = 0;
  for (u32 i = 0; i < kSize; ++i) {
    const u32 gap = i - last[sample[i]];
    distinct += cost[sample[i]] == 0;
    cost[sample[i]] += gap * gap + kCostOfCut;
    last[sample[i]] = i;
  }
  if (distinct <= 2) return (struct Records){.width = 1};
  u32 best = 0;
  for (u32 byte = 0; byte <= ','; ++byte) {
    cost[byte] += (kSize - last[byte]) * (kSize - last[byte]);
    if ((byte < ' ' || byte == ',') && cost[byte] < cost[best]) best = byte;
  }
  const bool is_frequent = cost[best] < kSize * kLongestRecord * 3 / 4;
  return (struct Records){.separator = is_frequent ? best : kNoSeparator};
}

// Of the records in the second half of the sample, the percentage whose key has come before.
static u32 percent_repeated(const struct Records* records, const u8* sample, u32 key_length) {
  enum { kBits = 11 };
  u16 tags[1 << kBits] = {0};
  u32 counted = 0;
  u32 repeated = 0;
  for (u32 place = 0; place < kSampleSize; place = next_record(records, sample, place)) {
    const u64 hash = hash_key(sample + place, key_length);
    const u16 tag = hash >> (64 - kBits - 16);
    u16* const slot = &tags[hash >> (64 - kBits)];
    counted += place >= kSampleSize / 2;
    repeated += (place >= kSampleSize / 2) & (*slot == tag);
    *slot = tag;
  }
  return repeated * 100 / MAX(counted, 1);
}

static struct Records survey(const u8* in, u32 start, u32 end) {
  enum {
    kRoom = kSampleSize + kMaxWidth + kMaxKey,
    // Percentages of repeated keys. Lines of CSV and JSON come close to the second.
    kFewValues = 75,
    kFewStrings = 90,
    kLongRuns = 85,
    // The window is ten times the sample, so most such keys are in it.
    kLongEnoughKey = 13,
  };
  if (end - start < kRoom) return (struct Records){0};
  const u32 middle = start + (end - start - kRoom) / 2;
  struct Records records = by_constant_bytes(in, middle);
  if (records.width == 0) records = by_edges(in, middle);
  if (records.width == 0) records = by_separator(in + middle);
  if (records.separator == kNoSeparator) return (struct Records){0};

  const u8* const sample = in + first_record(&records, middle);
  const bool strings = records.width == 0;
  const u32 one_value = whole_records(&records, strings ? 8 : 4);
  if (percent_repeated(&records, sample, one_value) < (strings ? kFewStrings : kFewValues) ||
      percent_repeated(&records, sample, kMaxKey) > kLongRuns) {
    return (struct Records){0};
  }
  for (records.key_length = 2 * one_value;;) {
    const u32 longer = records.key_length + whole_records(&records, records.key_length / 4);
    if (longer > kMaxKey || percent_repeated(&records, sample, longer) < kLongEnoughKey) break;
    records.key_length = longer;
  }
  return records;
}
