#include "encodings/kernels/bit_packing.h"

#include <array>

#include "encodings/kernels/simd.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr hn::Rebind<u16, Lanes32> kHalves;

// Writes the low 16 bits of codes_at(row).
template <class Codes>
HWY_INLINE void pack_halves(size_t count, u8* packed, Codes codes_at) {
  constexpr hn::Repartition<u8, decltype(kHalves)> kBytes;
  for (size_t row = 0; row < count; row += kLanes) {
    hn::StoreU(hn::BitCast(kBytes, hn::TruncateTo(kHalves, codes_at(row))), kBytes,
               packed + 2 * row);
  }
}

HWY_INLINE Vector unpack_halves(const u8* packed, size_t row) {
  constexpr hn::Repartition<u8, decltype(kHalves)> kBytes;
  return hn::PromoteTo(k32, hn::BitCast(kHalves, hn::LoadU(kBytes, packed + 2 * row)));
}

// Joins neighbours twice, which leaves four codes in the low word of each 128-bit block. Two such
// words make a group. If the width is odd they share a byte.
template <class Codes>
HWY_INLINE void pack_stream(size_t count, u32 width, u8* packed, Codes codes_at) {
  if (width == kMaxStreamWidth) return pack_halves(count, packed, codes_at);
  const auto low_code = hn::Set(k64, 0xffffffff);
  const u32 whole_bytes = width / 2;
  const u32 shared_bits = width % 2 * 4;
  u8* out = packed;
  for (size_t group = 0; group < count; group += kGroup, out += width) {
    alignas(32) std::array<u64, kGroup / 2> words;
    for (size_t i = 0; i < kGroup; i += kLanes) {
      const auto codes = hn::BitCast(k64, codes_at(group + i));
      const auto twos =
          hn::Or(hn::And(codes, low_code),
                 hn::ShiftLeftSame(hn::ShiftRight<32>(codes), static_cast<int>(width)));
      const auto next = hn::ShiftRightLanes<1>(k64, twos);
      hn::Store(hn::Or(twos, hn::ShiftLeftSame(next, static_cast<int>(2 * width))), k64,
                &words[i / 2]);
    }
    store(out, words[0]);
    store(out + whole_bytes, words[2] << shared_bits | words[0] >> 8 * whole_bytes);
  }
  // What lay past the count must not show in the last byte.
  const size_t bits = count * width;
  packed[bits / 8] &= (1U << bits % 8) - 1;
}

// For each width: the four bytes around each code of a group, and the bit at which it starts.
struct Unpacking {
  std::array<u8, size_t{4} * kGroup> bytes;
  std::array<u32, kGroup> shifts;
};

constexpr auto kUnpackings = [] {
  std::array<Unpacking, kMaxStreamWidth + 1> all{};
  for (u32 width = 0; width < all.size(); ++width) {
    for (u32 code = 0; code < kGroup; ++code) {
      all[width].shifts[code] = code * width % 8;
      for (u32 byte = 0; byte < 4; ++byte) {
        all[width].bytes[4 * code + byte] = static_cast<u8>(std::min(code * width / 8 + byte, 15U));
      }
    }
  }
  return all;
}();

template <class Emit>
HWY_INLINE void unpack_stream(const u8* packed, size_t count, u32 width, Emit emit) {
  constexpr size_t kParts = kGroup / kLanes;
  std::array<hn::Vec<decltype(k8)>, kParts> bytes;
  std::array<Vector, kParts> shifts;
  for (size_t part = 0; part < kParts; ++part) {
    bytes[part] = hn::LoadU(k8, &kUnpackings[width].bytes[4 * kLanes * part]);
    shifts[part] = load_vector(&kUnpackings[width].shifts[kLanes * part]);
  }
  const Vector mask = splat((1U << width) - 1);
#pragma GCC unroll 2
  for (size_t group = 0; group < count; group += kGroup, packed += width) {
    const auto source = hn::LoadDup128(k8, packed);
    for (size_t part = 0; part < kParts; ++part) {
      const Vector around = hn::BitCast(k32, hn::TableLookupBytes(source, bytes[part]));
      emit(group + kLanes * part, hn::And(hn::Shr(around, shifts[part]), mask));
    }
  }
}

}  // namespace

void pack(const u32* plane, u32 count, Packing packing, u8* packed) {
  const Vector base = splat(packing.base);
  const auto codes = [=](u32 shift) {
    return [=](size_t row) {
      return hn::ShiftRightSame(hn::Sub(load_vector(plane + row), base), static_cast<int>(shift));
    };
  };
  if (packing.width > kMaxStreamWidth) {
    pack_halves(count, packed, codes(packing.shift));
    packed += size_t{2} * count;
    packing.shift += kMaxStreamWidth;
    packing.width -= kMaxStreamWidth;
  }
  pack_stream(count, packing.width, packed, codes(packing.shift));
}

void unpack(const u8* packed, u32 count, Packing packing, u32* plane) {
  const auto emit = [=, base = splat(packing.base)](size_t row, Vector codes) {
    store_vector(plane + row,
                 hn::Add(base, hn::ShiftLeftSame(codes, static_cast<int>(packing.shift))));
  };
  if (packing.width <= kMaxStreamWidth) return unpack_stream(packed, count, packing.width, emit);
  unpack_stream(packed + size_t{2} * count, count, packing.width - kMaxStreamWidth,
                [=](size_t row, Vector rest) {
                  emit(row,
                       hn::Or(hn::ShiftLeft<kMaxStreamWidth>(rest), unpack_halves(packed, row)));
                });
}

}  // namespace pleat::PLEAT_ISA
