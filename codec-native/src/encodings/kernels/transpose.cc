// Each 128-bit block of four vectors is a 4 by 4 matrix: two words of four rows. The second block,
// if there is one, holds the next four rows, so no value ever crosses between blocks.

#include "encodings/kernels/transpose.h"

#include <array>

#include "encodings/kernels/simd.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr size_t kSide = 4;
constexpr size_t kPairSize = size_t{2} * kWordSize;
constexpr hn::Full128<u8> kBlock;

using Matrix = std::array<Vector, kSide>;

template <class Byte>
using Rows = std::array<Byte*, kLanes>;

HWY_INLINE Matrix transposed(const Matrix& m) {
  const auto a = hn::BitCast(k64, hn::InterleaveLower(k32, m[0], m[1]));
  const auto b = hn::BitCast(k64, hn::InterleaveUpper(k32, m[0], m[1]));
  const auto c = hn::BitCast(k64, hn::InterleaveLower(k32, m[2], m[3]));
  const auto d = hn::BitCast(k64, hn::InterleaveUpper(k32, m[2], m[3]));
  return {hn::BitCast(k32, hn::InterleaveLower(k64, a, c)),
          hn::BitCast(k32, hn::InterleaveUpper(k64, a, c)),
          hn::BitCast(k32, hn::InterleaveLower(k64, b, d)),
          hn::BitCast(k32, hn::InterleaveUpper(k64, b, d))};
}

// The rows of the vector at `first`. The last row stands in for those past the count.
template <class Byte>
HWY_INLINE Rows<Byte> rows_at(Byte* block, const u32* offsets, size_t first, size_t count) {
  Rows<Byte> rows;
  if (first + kLanes <= count) [[likely]] {
    for (size_t i = 0; i < kLanes; ++i) rows[i] = block + offsets[first + i];
  } else {
    for (size_t i = 0; i < kLanes; ++i) rows[i] = block + offsets[std::min(first + i, count - 1)];
  }
  return rows;
}

template <size_t kCount = kLanes>
HWY_INLINE Vector load_pairs(const Rows<const u8>& rows, size_t row, size_t offset) {
  auto bytes = hn::ResizeBitCast(k8, hn::LoadU(kBlock, rows[row] + offset));
  if constexpr (kCount > kSide) {
    bytes =
        hn::InsertBlock<kCount / kSide - 1>(bytes, hn::LoadU(kBlock, rows[row + kSide] + offset));
  }
  return hn::BitCast(k32, bytes);
}

// Stores kSize bytes of each row. It goes backwards, so that the last row overwrites its stand-ins.
template <size_t kSize, int kBlockIndex = kLanes / kSide - 1>
HWY_INLINE void store_rows(const Matrix& m, const Rows<u8>& rows, size_t offset) {
  const hn::FixedTag<u8, kSize> part;
  for (size_t i = kSide; i-- > 0;) {
    const auto bytes = hn::ExtractBlock<kBlockIndex>(hn::BitCast(k8, m[i]));
    hn::StoreU(hn::ResizeBitCast(part, bytes), part, rows[kBlockIndex * kSide + i] + offset);
  }
  if constexpr (kBlockIndex > 0) store_rows<kSize, kBlockIndex - 1>(m, rows, offset);
}

}  // namespace

void rows_to_planes(const u8* block, const u32* offsets, u32 count, u32 words, u32* planes,
                    size_t stride) {
  const size_t size = size_t{words} * kWordSize;
  for (size_t first = 0; first < count; first += kLanes) {
    const auto rows = rows_at(block, offsets, first, count);
    u32* plane = planes + first;
    for (size_t offset = 0; offset < size; offset += kPairSize) {
      const Matrix m = transposed({load_pairs(rows, 0, offset), load_pairs(rows, 1, offset),
                                   load_pairs(rows, 2, offset), load_pairs(rows, 3, offset)});
      for (const Vector& values : m) {
        store_vector(plane, values);
        plane += stride;
      }
    }
  }
}

void planes_to_rows(const u32* const* planes, u32 count, u32 words, u8* block, const u32* offsets) {
  const size_t pairs_size = words / 2 * kPairSize;
  for (size_t first = 0; first < count; first += kLanes) {
    const auto rows = rows_at(block, offsets, first, count);
    const u32* const* plane = planes;
    for (size_t offset = 0; offset < pairs_size; offset += kPairSize, plane += kSide) {
      const Matrix m{load_vector(plane[0] + first), load_vector(plane[1] + first),
                     load_vector(plane[2] + first), load_vector(plane[3] + first)};
      store_rows<kPairSize>(transposed(m), rows, offset);
    }
    if (words % 2 != 0) {
      const Vector low = load_vector(plane[0] + first);
      const Vector high = load_vector(plane[1] + first);
      store_rows<kWordSize>(transposed({low, high, low, high}), rows, pairs_size);
    }
  }
}

}  // namespace pleat::PLEAT_ISA
