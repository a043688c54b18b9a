// Turns rows of 8-byte words into planes, and back. Word w becomes planes 2w (low) and 2w + 1
// (high).
#pragma once

#include "encodings/kernels/planes.h"

namespace pleat::PLEAT_ISA {

// Row r starts at block + offsets[r]. Plane l starts at planes + l * stride. It works on pairs of
// words, so it reads one word more, and fills two planes more, if `words` is odd.
void rows_to_planes(const u8* block, const u32* offsets, u32 count, u32 words, u32* planes,
                    size_t stride);

// Writes exactly `words` words of each row.
void planes_to_rows(const u32* const* planes, u32 count, u32 words, u8* block, const u32* offsets);

namespace scalar {

inline void rows_to_planes(const u8* block, const u32* offsets, u32 count, u32 words, u32* planes,
                           size_t stride) {
  for (size_t row = 0; row < count; ++row) {
    for (size_t plane = 0; plane < size_t{2} * words; ++plane) {
      planes[plane * stride + row] = load<u32>(block + offsets[row] + 4 * plane);
    }
  }
}

inline void planes_to_rows(const u32* const* planes, u32 count, u32 words, u8* block,
                           const u32* offsets) {
  for (size_t row = 0; row < count; ++row) {
    for (size_t plane = 0; plane < size_t{2} * words; ++plane) {
      store(block + offsets[row] + 4 * plane, planes[plane][row]);
    }
  }
}

}  // namespace scalar
}  // namespace pleat::PLEAT_ISA
