// Stores each value in as many bits as the column's range needs.
//
// Codes of up to 16 bits are one stream of bits, lowest first, so eight of them take `width` bytes.
// Wider codes are two such streams: the low 16 bits of each, then the rest.
#pragma once

#include "encodings/kernels/planes.h"

namespace pleat::PLEAT_ISA {

// value = base + (code << shift), where a code has `width` bits, from 1 to 32.
struct Packing {
  u32 base;
  u32 shift;
  u32 width;
};

inline constexpr u32 kMaxStreamWidth = 16;

constexpr size_t packed_size(u32 count, u32 width) { return (size_t{count} * width + 7) / 8; }

// Both may touch kSlack bytes past the packed ones.
void pack(const u32* plane, u32 count, Packing packing, u8* packed);
void unpack(const u8* packed, u32 count, Packing packing, u32* plane);

namespace scalar {

inline size_t bit_position(u32 count, u32 width, size_t row, u32 bit) {
  if (width <= kMaxStreamWidth) return row * width + bit;
  if (bit < kMaxStreamWidth) return row * kMaxStreamWidth + bit;
  return size_t{count} * kMaxStreamWidth + row * (width - kMaxStreamWidth) + bit - kMaxStreamWidth;
}

inline void pack(const u32* plane, u32 count, Packing packing, u8* packed) {
  std::fill_n(packed, packed_size(count, packing.width), 0);
  for (size_t row = 0; row < count; ++row) {
    const u32 code = (plane[row] - packing.base) >> packing.shift;
    for (u32 bit = 0; bit < packing.width; ++bit) {
      const size_t at = bit_position(count, packing.width, row, bit);
      packed[at / 8] |= (code >> bit & 1) << at % 8;
    }
  }
}

inline void unpack(const u8* packed, u32 count, Packing packing, u32* plane) {
  for (size_t row = 0; row < count; ++row) {
    u32 code = 0;
    for (u32 bit = 0; bit < packing.width; ++bit) {
      const size_t at = bit_position(count, packing.width, row, bit);
      code |= (packed[at / 8] >> at % 8 & 1U) << bit;
    }
    plane[row] = packing.base + (code << packing.shift);
  }
}

}  // namespace scalar
}  // namespace pleat::PLEAT_ISA
