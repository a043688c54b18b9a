// Copies a match in whole words or vectors, and so writes up to 31 bytes past its end.
//
// A match that is longer than its offset overlaps itself, and repeats one period:
//
//   offset 3    a b c | a b c a b c a b c a b c a b c a |
#pragma once

#include <hwy/highway.h>

#include <algorithm>
#include <array>

#include "codecs/lz4/careful.h"

namespace pleat::PLEAT_ISA {

namespace hn = hwy::HWY_NAMESPACE;

template <size_t kSize, size_t kWidth = kSize>
HWY_INLINE void copy(u8* to, const u8* from) {
  constexpr hn::CappedTag<u8, kWidth> kBytes;
  for (size_t i = 0; i < kSize; i += hn::MaxLanes(kBytes)) {
    hn::StoreU(hn::LoadU(kBytes, from + i), kBytes, to + i);
  }
}

template <size_t kWidth>
HWY_INLINE void copy_until(u8* to, const u8* from, const u8* end) {
#pragma clang loop unroll(disable)
  do {
    copy<kWidth>(to, from);
    to += kWidth;
    from += kWidth;
  } while (to < end);
}

// The longest period that one shuffle can repeat.
inline constexpr size_t kMaxPeriod = 16;

// For each offset up to that.
struct Periods {
  // Where in the period each of a match's first 32 bytes comes from.
  alignas(32) std::array<std::array<u8, 32>, kMaxPeriod + 1> shuffle{};
  // The longest run of whole periods within those.
  std::array<u8, kMaxPeriod + 1> stride{};

  constexpr Periods() {
    for (size_t offset = 1; offset <= kMaxPeriod; ++offset) {
      for (size_t i = 0; i < 32; ++i) shuffle[offset][i] = i % offset;
      stride[offset] = 32 / offset * offset;
    }
  }
};

inline constexpr Periods kPeriods;

// Writes all of a match whose offset is at most 16 from a register, so that no load waits for a
// store.
HWY_INLINE void repeat_by_shuffle(u8* out, size_t offset, const u8* end) {
  constexpr hn::CappedTag<u8, 32> kBytes;
  constexpr size_t kLanes = hn::MaxLanes(kBytes);
  const auto period = hn::LoadDup128(kBytes, out - offset);
  const u8* places = kPeriods.shuffle[offset].data();
  const auto low = hn::TableLookupBytes(period, hn::Load(kBytes, places));
  const auto high = hn::TableLookupBytes(period, hn::Load(kBytes, places + 32 - kLanes));
  const size_t stride = kPeriods.stride[offset];
  do {
    hn::StoreU(low, kBytes, out);
    if constexpr (kLanes < 32) hn::StoreU(high, kBytes, out + kLanes);
    out += stride;
  } while (out < end);
}

// The first 8 bytes of a match whose offset is less than 8, by a multiplication.
HWY_INLINE u64 spread_in_word(const u8* match, size_t offset) {
  static constexpr std::array<u64, 8> kRepeat{0,
                                              0x0101010101010101,
                                              0x0001000100010001,
                                              0x0001000001000001,
                                              0x0000000100000001,
                                              0x0000010000000001,
                                              0x0001000000000001,
                                              0x0100000000000001};
  return (load<u64>(match) & ((u64{1} << 8 * offset) - 1)) * kRepeat[offset];
}

// Writes all of a match whose offset is at most 16, without a shuffle.
HWY_INLINE void repeat_in_words(u8* out, size_t offset, const u8* end) {
  static constexpr std::array<u8, 8> kStride{0, 8, 8, 6, 8, 5, 6, 7};
  if (offset >= 8) {
    const u64 low = load<u64>(out - offset);
    const u64 high = load<u64>(out - 8);
    do {
      store(out, low);
      store(out + offset - 8, high);
      out += offset;
    } while (out < end);
    return;
  }
  const u64 word = spread_in_word(out - offset, offset);
  const size_t stride = kStride[offset];
  do {
    store(out, word);
    store(out + stride, word);
    out += 2 * stride;
  } while (out < end);
}

// Returns false for the offset 0, which no match may have.
template <bool kShuffle>
HWY_INLINE bool copy_overlapping(u8* out, size_t offset, size_t length) {
  if (HWY_UNLIKELY(offset == 0)) return false;
  // From about here on, the C library's aligned copies are worth their calls.
  constexpr size_t kMaxRepeated = kShuffle ? 4096 : 1024;
  constexpr size_t kMaxPeriods = 8;
  if (HWY_UNLIKELY(length > (offset > kMaxPeriod ? kMaxPeriods * offset : kMaxRepeated))) {
    lz4::copy_match_exactly(out, offset, length);
  } else if (offset > kMaxPeriod) {
    copy_until<16>(out, out - offset, out + length);
  } else if constexpr (kShuffle) {
    repeat_by_shuffle(out, offset, out + length);
  } else {
    repeat_in_words(out, offset, out + length);
  }
  return true;
}

}  // namespace pleat::PLEAT_ISA
