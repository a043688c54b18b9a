// Turns rows of 8-byte words into lanes, and back. Word w becomes lanes 2w (low) and 2w + 1 (high).
#pragma once

#include "encodings/kernels/planes.h"

namespace pleat::PLEAT_LEVEL {

// Row r starts at block + offsets[r]. Lane l starts at lanes + l * stride. It works on pairs of
// words, so it reads one word more, and fills two lanes more, if `words` is odd.
void rows_to_lanes(const u8* block, const u32* offsets, u32 count, u32 words, u32* lanes,
                   size_t stride);

// Writes exactly `words` words of each row.
void lanes_to_rows(const u32* const* lanes, u32 count, u32 words, u8* block, const u32* offsets);

namespace scalar {

inline void rows_to_lanes(const u8* block, const u32* offsets, u32 count, u32 words, u32* lanes,
                          size_t stride) {
  for (size_t row = 0; row < count; ++row) {
    for (size_t lane = 0; lane < size_t{2} * words; ++lane) {
      lanes[lane * stride + row] = load<u32>(block + offsets[row] + 4 * lane);
    }
  }
}

inline void lanes_to_rows(const u32* const* lanes, u32 count, u32 words, u8* block,
                          const u32* offsets) {
  for (size_t row = 0; row < count; ++row) {
    for (size_t lane = 0; lane < size_t{2} * words; ++lane) {
      store(block + offsets[row] + 4 * lane, lanes[lane][row]);
    }
  }
}

}  // namespace scalar
}  // namespace pleat::PLEAT_LEVEL
