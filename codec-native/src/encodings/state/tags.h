// The byte that names an encoding. docs/format.md specifies each.
#pragma once

#include "base/bytes.h"

namespace pleat {

enum class Tag : u8 {
  // Columns of numbers.
  kZero = 0,
  kConstant = 1,
  kPacked = 2,
  kPerByte = 3,
  kDelta = 4,
  kRotated = 5,
  kHex = 6,
  kScaled = 7,
  kRuns = 8,
  kSplit = 9,
  kDictionary = 10,
  kSharedDictionary = 11,
  kTwoPlanes = 12,
  kSignExtended = 13,
  kWideScaled = 14,
  kDecimalDoubles = 15,

  // Variable-length values.
  kBulkText = 16,
  kSymbolText = 17,
  kAlphabetText = 18,
  kShort = 19,
  kWords = 20,
  kWideDecimal = 21,
  kDirtyPadding = 22,
  kValueDictionary = 23,
  kSharedValueDictionary = 24,
  kRecord = 25,
  kRecordWithTail = 26,
  kArray = 27,
  kMap = 28,

  // What may stand before a field of a record.
  kAbsent = 29,
  kReserved = 30,
};

inline constexpr u32 kTagCount = 31;

constexpr bool is_column(Tag tag) { return tag < Tag::kBulkText; }

// A set of tags, one bit each.
using Tags = u32;

template <class... Members>
constexpr Tags tags(Members... members) {
  return (Tags{0} | ... | (Tags{1} << static_cast<u32>(members)));
}

}  // namespace pleat
