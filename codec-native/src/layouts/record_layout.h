// Works out, with no schema, how a list of UnsafeRows is laid out.
//
//   null bits, a word for each 64 fields | a word for each field | variable-length values
//
// The word of a variable-length field is offset << 32 | size, or zero if it is null. Spark writes
// the values one after another, so a field is of variable length if its offset is always where the
// values so far end. Then its offsets, and the rows' lengths, need not be stored.
#pragma once

#include <optional>

#include "encodings/strings/encodings.h"

namespace pleat::PLEAT_ISA {

inline constexpr u32 kMaxRecordWords = 4096;

// A wide decimal or an interval has this much room, whatever its size, and even if it is null.
inline constexpr u32 kReservedSize = 16;

constexpr u32 null_words_of(u32 words) { return ceil_div(words, 64 + 1); }

// Where a field's null bit is, among the planes of a record.
struct NullBit {
  NullBit(u32 word, u32 words)
      : plane((word - null_words_of(words)) / 32), mask(1U << (word - null_words_of(words)) % 32) {}

  u32 plane;
  u32 mask;
};

enum class FieldKind : u8 {
  kFixed,
  kVariable,
  // Its word is zero in some rows.
  kNullableVariable,
  kReserved,
};

// The number of words before the values, as far as the longest record shows it, or 0. A number can
// look like an offset, so there may be further guesses: those at fields past `after_word`.
struct WidthGuess {
  u32 words;
  u32 found_at_word;
};
WidthGuess guess_width(const u8* block, const SizedValues& records, u32 after_word = 0);

struct RecordLayout {
  u32 words;
  WordColumns columns;
  // One for each word, those of the null bits too.
  const FieldKind* kinds;
  // Whether the fields account for every byte of every record. If not, all are kFixed.
  bool is_complete;
};

// Its memory lies in `arena`. Every record is a whole number of words.
std::optional<RecordLayout> find_layout(Arena& arena, const u8* block, const SizedValues& records);

}  // namespace pleat::PLEAT_ISA
