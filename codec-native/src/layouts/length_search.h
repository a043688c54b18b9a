// Looks for four bytes that could be the big-endian length of a row that fits a block.
#pragma once

#include "encodings/kernels/planes.h"
#include "encodings/state/limits.h"

namespace pleat::PLEAT_ISA {

// The first such place in from ... end - 1, or else `end`. It may read kSlack bytes past `end`.
u32 find_length(const u8* block, u32 from, u32 end);

namespace scalar {

inline u32 find_length(const u8* block, u32 from, u32 end) {
  for (; from < end; ++from) {
    const u32 length = __builtin_bswap32(load<u32>(block + from));
    if (length > 0 && length < kMaxBlockSize && length % 4 == 0) return from;
  }
  return end;
}

}  // namespace scalar
}  // namespace pleat::PLEAT_ISA
