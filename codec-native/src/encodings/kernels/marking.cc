#include "encodings/kernels/marking.h"

#include <array>

#include "base/mask_bits.h"
#include "encodings/kernels/simd.h"

namespace pleat::PLEAT_ISA {
namespace {

template <class MaskAt>
HWY_INLINE u32 bits_of_group(size_t group, MaskAt mask_at) {
  if constexpr (kIsNeon) {
    // Each lane keeps its own bit, so one sum across the lanes serves both vectors.
    const Vector places = hn::Shl(splat(1), hn::Iota(k32, 0));
    const Vector low = hn::IfThenElseZero(mask_at(group), places);
    const Vector high = hn::IfThenElseZero(mask_at(group + kLanes), hn::ShiftLeft<4>(places));
    return hn::ReduceSum(k32, hn::Or(low, high));
  } else {
    u32 bits = 0;
    for (size_t i = 0; i < kGroup; i += kLanes) {
      std::array<u8, 8> part;
      hn::StoreMaskBits(k32, mask_at(group + i), part.data());
      bits |= u32{part[0]} << i;
    }
    return bits;
  }
}

// Marks the rows for which mask_at(row) is `kWanted`. Equality is the one cheap comparison, so the
// opposite is taken on the finished byte.
template <bool kWanted, class MaskAt>
HWY_INLINE void mark_rows(size_t count, u8* bitmap, MaskAt mask_at) {
#pragma GCC unroll 2
  for (size_t group = 0; group < count; group += kGroup) {
    const u32 bits = bits_of_group(group, mask_at);
    *bitmap++ = static_cast<u8>(kWanted ? bits : ~bits);
  }
}

HWY_INLINE Mask same_as_next(const u32* at) { return hn::Eq(load_vector(at), load_vector(at + 1)); }

}  // namespace

void mark_outside(const u32* plane, u32 count, u32 first, u32 span, u8* bitmap) {
  mark_rows<false>(count, bitmap, [=](size_t row) {
    const Vector distance = hn::Sub(load_vector(plane + row), splat(first));
    return hn::Eq(hn::Min(distance, splat(span)), distance);
  });
}

void mark_changes(const Column& column, u8* bitmap) {
  const auto [low, high, count] = column;
  if (!column.is_wide()) {
    return mark_rows<false>(count, bitmap, [=](size_t row) { return same_as_next(low + row); });
  }
  mark_rows<false>(count, bitmap, [=](size_t row) {
    return hn::And(same_as_next(low + row), same_as_next(high + row));
  });
}

void mark_flagged_zeros(const Column& column, const u32* flags, u32 bits, u8* bitmap) {
  mark_rows<true>(column.count, bitmap, [=](size_t row) {
    const Vector missing_bits = hn::AndNot(load_vector(flags + row), splat(bits));
    return hn::Eq(
        hn::Or3(load_vector(column.low + row), load_vector(column.high + row), missing_bits),
        hn::Zero(k32));
  });
}

void flip_marked(const u8* bitmap, u32 bits, u32* plane, u32 count) {
  for (size_t row = 0; row < count; row += kLanes) {
    const Vector flips = hn::IfThenElseZero(to_mask(vector_bits(bitmap, row)), splat(bits));
    store_vector(plane + row, hn::Xor(load_vector(plane + row), flips));
  }
}

}  // namespace pleat::PLEAT_ISA
