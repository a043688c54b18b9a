// What the vector kernels share. This folder is compiled once for each instruction set.
#pragma once

#include <hwy/highway.h>

#include "base/mask_bits.h"
#include "scan/isa/table.h"
#include "scan/scalar.h"

namespace pleat::PLEAT_ISA::scan_kernels {

namespace hn = hwy::HWY_NAMESPACE;
namespace scalar = scan::scalar;

// The rows of one word of a mask.
inline constexpr size_t kWordRows = 64;

// VBMI permutes bytes across a whole vector, and VBMI2 compresses lanes of any width.
inline constexpr bool kHasVbmi = HWY_STATIC_TARGET == HWY_AVX3_DL;
// Where Highway only emulates a byte shuffle, scalar code is faster.
inline constexpr bool kHasShuffle =
    HWY_STATIC_TARGET != HWY_SSE2 && HWY_STATIC_TARGET != HWY_EMU128;

template <class D>
HWY_INLINE hn::Vec<D> load_vector(D d, const u8* from) {
  return hn::BitCast(d, hn::LoadU(hn::Repartition<u8, D>(), from));
}

template <class D>
HWY_INLINE void store_vector(D /*d*/, u8* to, hn::Vec<D> vector) {
  const hn::Repartition<u8, D> bytes;
  hn::StoreU(hn::BitCast(bytes, vector), bytes, to);
}

// Each lane, converted to the lanes of `d`, in which it must fit.
template <class D, class V>
HWY_INLINE hn::Vec<D> convert(D d, V vector) {
  constexpr size_t kFrom = sizeof(hn::TFromV<V>);
  if constexpr (sizeof(hn::TFromD<D>) == kFrom) {
    return hn::BitCast(d, vector);
  } else if constexpr (sizeof(hn::TFromD<D>) > kFrom) {
    return hn::PromoteTo(d, vector);
  } else {
    return hn::TruncateTo(d, vector);
  }
}

HWY_INLINE u64 word_at(const u8* mask, size_t row) { return load<u64>(mask + row / 8); }

}  // namespace pleat::PLEAT_ISA::scan_kernels
