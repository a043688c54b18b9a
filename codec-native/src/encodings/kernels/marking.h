// Converts between planes and bitmaps. A bitmap is written in whole bytes: its bits past the count
// are arbitrary.
#pragma once

#include "encodings/kernels/planes.h"

namespace pleat::PLEAT_ISA {

// Marks the rows whose value is not in first ... first + span.
void mark_outside(const u32* plane, u32 count, u32 first, u32 span, u8* bitmap);

// Marks the rows that differ from the next, which says nothing about the last row.
void mark_changes(const Column& column, u8* bitmap);

// Marks the rows of a wide column that are zero and have all of `bits` set in `flags`.
void mark_flagged_zeros(const Column& column, const u32* flags, u32 bits, u8* bitmap);

// Flips `bits` in each marked row.
void flip_marked(const u8* bitmap, u32 bits, u32* plane, u32 count);

namespace scalar {

template <class Predicate>
void mark_rows(u32 count, u8* bitmap, Predicate predicate) {
  std::fill_n(bitmap, ceil_div(count, 8), 0);
  for (size_t row = 0; row < count; ++row) bitmap[row / 8] |= (predicate(row) ? 1 : 0) << row % 8;
}

inline void mark_outside(const u32* plane, u32 count, u32 first, u32 span, u8* bitmap) {
  mark_rows(count, bitmap, [&](size_t row) { return plane[row] - first > span; });
}

inline void mark_changes(const Column& column, u8* bitmap) {
  mark_rows(column.count, bitmap, [&](size_t row) {
    return column.low[row] != column.low[row + 1] ||
           (column.is_wide() && column.high[row] != column.high[row + 1]);
  });
}

inline void mark_flagged_zeros(const Column& column, const u32* flags, u32 bits, u8* bitmap) {
  mark_rows(column.count, bitmap,
            [&](size_t row) { return column.wide_at(row) == 0 && (flags[row] & bits) == bits; });
}

inline void flip_marked(const u8* bitmap, u32 bits, u32* plane, u32 count) {
  for (size_t row = 0; row < count; ++row) {
    if ((bitmap[row / 8] >> row % 8 & 1) != 0) plane[row] ^= bits;
  }
}

}  // namespace scalar
}  // namespace pleat::PLEAT_ISA
