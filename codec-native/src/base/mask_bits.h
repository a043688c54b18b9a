// Counts the bits of a vector mask. x86 has a scalar instruction for that, and AArch64 has none.
#pragma once

#include <hwy/highway.h>

#include <array>
#include <bit>

#include "base/bytes.h"

namespace pleat::PLEAT_ISA {

inline constexpr bool kIsNeon = (HWY_STATIC_TARGET & HWY_ALL_NEON) != 0;

inline constexpr auto kBitsInByte = [] {
  std::array<u8, 256> counts{};
  for (u32 byte = 0; byte < counts.size(); ++byte) counts[byte] = std::popcount(byte);
  return counts;
}();

// The mask has kRows bits. AArch64 would move it to a vector register and back, so a table is
// faster.
template <size_t kRows>
HWY_INLINE size_t count_bits(u64 mask) {
  if constexpr (kIsNeon && kRows <= 8) return kBitsInByte[mask];
  return std::popcount(mask);
}

}  // namespace pleat::PLEAT_ISA
