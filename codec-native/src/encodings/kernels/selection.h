// Moves values between planes, as a bitmap or a plane of indexes says.
#pragma once

#include "encodings/kernels/bitmap.h"

namespace pleat::PLEAT_ISA {

// Keeps the values whose bit is `wanted`. `out` is a plane for that many.
void select(const u32* plane, const Bitmap& bitmap, bool wanted, u32* out);

// Takes the next of `marked` for a marked row, and the next of `unmarked` for any other.
void merge(const Bitmap& bitmap, const u32* marked, const u32* unmarked, u32* out);

// Repeats each of `values` up to and including the next marked row.
void repeat(const Bitmap& bitmap, const u32* values, u32* out);

// out[row] = entries[indexes[row]]. Every index, to the end of the last group, is valid.
void look_up(const u32* entries, u32 entry_count, const u32* indexes, u32 count, u32* out);

namespace scalar {

inline void select(const u32* plane, const Bitmap& bitmap, bool wanted, u32* out) {
  for (u32 row = 0; row < bitmap.count; ++row) {
    if (bitmap.is_marked(row) == wanted) *out++ = plane[row];
  }
}

inline void merge(const Bitmap& bitmap, const u32* marked, const u32* unmarked, u32* out) {
  for (u32 row = 0; row < bitmap.count; ++row) {
    out[row] = bitmap.is_marked(row) ? *marked++ : *unmarked++;
  }
}

inline void repeat(const Bitmap& bitmap, const u32* values, u32* out) {
  for (u32 row = 0; row < bitmap.count; ++row) {
    out[row] = bitmap.is_marked(row) ? *values++ : *values;
  }
}

inline void look_up(const u32* entries, u32 /*entry_count*/, const u32* indexes, u32 count,
                    u32* out) {
  for (u32 row = 0; row < count; ++row) out[row] = entries[indexes[row]];
}

}  // namespace scalar
}  // namespace pleat::PLEAT_ISA
