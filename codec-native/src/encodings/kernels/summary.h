// What one pass tells about a plane that is not empty.
#pragma once

#include <array>

#include "encodings/kernels/planes.h"

namespace pleat::PLEAT_ISA {

struct Summary {
  i32 min;
  i32 max;
  // The bits that are not the same in every value.
  u32 varying;
  u32 runs;

  bool operator==(const Summary&) const = default;
};

Summary summarize(const u32* plane, u32 count);

// The bits in which some value differs from `value`. The plane may be empty.
u32 differences(const u32* plane, u32 count, u32 value);

inline u32 or_of_plane(const u32* plane, u32 count) { return differences(plane, count, 0); }

inline bool is_constant(const u32* plane, u32 count) {
  const u32 first = plane[0];
  return first == plane[count - 1] && first == plane[count / 2] &&
         differences(plane, count, first) == 0;
}

// The least and the greatest of each of the four bytes of a value.
struct ByteRanges {
  std::array<u8, 4> min;
  std::array<u8, 4> max;

  bool operator==(const ByteRanges&) const = default;
};

ByteRanges byte_ranges(const u32* plane, u32 count);

namespace scalar {

inline Summary summarize(const u32* plane, u32 count) {
  Summary summary{static_cast<i32>(plane[0]), static_cast<i32>(plane[0]), 0, 1};
  for (size_t row = 1; row < count; ++row) {
    summary.min = std::min(summary.min, static_cast<i32>(plane[row]));
    summary.max = std::max(summary.max, static_cast<i32>(plane[row]));
    summary.varying |= plane[row] ^ plane[row - 1];
    summary.runs += plane[row] != plane[row - 1] ? 1 : 0;
  }
  return summary;
}

inline u32 differences(const u32* plane, u32 count, u32 value) {
  u32 bits = 0;
  for (size_t row = 0; row < count; ++row) bits |= plane[row] ^ value;
  return bits;
}

inline ByteRanges byte_ranges(const u32* plane, u32 count) {
  ByteRanges ranges{{0xff, 0xff, 0xff, 0xff}, {}};
  for (size_t row = 0; row < count; ++row) {
    for (size_t i = 0; i < 4; ++i) {
      ranges.min[i] = std::min(ranges.min[i], static_cast<u8>(plane[row] >> 8 * i));
      ranges.max[i] = std::max(ranges.max[i], static_cast<u8>(plane[row] >> 8 * i));
    }
  }
  return ranges;
}

}  // namespace scalar
}  // namespace pleat::PLEAT_ISA
