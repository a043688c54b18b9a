// The vectors that the kernels use: a group of eight 32-bit values, or half of one.
//
// Each kernel's header holds its scalar twin, in the namespace `scalar`. The twin is the
// specification, and the tests make the two agree.
#pragma once

#include <hwy/highway.h>

#include "encodings/kernels/planes.h"

namespace pleat::PLEAT_ISA {

namespace hn = hwy::HWY_NAMESPACE;

using Lanes32 = hn::CappedTag<u32, kGroup>;
using Vector = hn::Vec<Lanes32>;
using Mask = hn::Mask<Lanes32>;

inline constexpr Lanes32 k32;
inline constexpr hn::RebindToSigned<Lanes32> kSigned32;
inline constexpr hn::Repartition<u8, Lanes32> k8;
inline constexpr hn::Repartition<u64, Lanes32> k64;
inline constexpr size_t kLanes = hn::MaxLanes(k32);

HWY_INLINE Vector load_vector(const u32* from) { return hn::LoadU(k32, from); }
HWY_INLINE void store_vector(u32* to, Vector values) { hn::StoreU(values, k32, to); }
HWY_INLINE Vector splat(u32 value) { return hn::Set(k32, value); }

template <size_t kSize>
HWY_INLINE void move(u8* to, const u8* from) {
  constexpr hn::CappedTag<u8, kSize> kBytes;
  for (size_t i = 0; i < kSize; i += hn::MaxLanes(kBytes)) {
    hn::StoreU(hn::LoadU(kBytes, from + i), kBytes, to + i);
  }
}

// The bits of a bitmap that belong to the vector at `row`.
HWY_INLINE u32 vector_bits(const u8* bitmap, size_t row) {
  if constexpr (kLanes == kGroup) return bitmap[row / kGroup];
  return bitmap[row / kGroup] >> row % kGroup & ((1U << kLanes) - 1);
}

HWY_INLINE Mask to_mask(u32 bits) {
  return hn::TestBit(splat(bits), hn::Shl(splat(1), hn::Iota(k32, 0)));
}

}  // namespace pleat::PLEAT_ISA
