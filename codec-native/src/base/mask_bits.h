// Between masks and their bits. x86 has an instruction for each of these, and NEON has none.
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

// Of a mask with kRows bits. AArch64 would take it to a vector register and back.
template <size_t kRows>
HWY_INLINE size_t count_bits(u64 mask) {
  if constexpr (kIsNeon && kRows <= 8) return kBitsInByte[mask];
  return std::popcount(mask);
}

}  // namespace pleat::PLEAT_ISA
