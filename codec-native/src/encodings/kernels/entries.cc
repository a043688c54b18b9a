#include "encodings/kernels/entries.h"

#include <array>

#include "encodings/kernels/simd.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr size_t kVectorSize = hn::MaxLanes(k8);
constexpr size_t kWindow = 64;
constexpr size_t kPiece = 16;

// Ones, then as many zeros: a window on it keeps the first bytes.
alignas(kWindow) constexpr auto kKeep = [] {
  std::array<u8, 2 * kWindow> bytes{};
  std::fill_n(bytes.begin(), kWindow, 0xff);
  return bytes;
}();

// Compares kSpan bytes at a time. With kOneSpan, no entry is longer.
template <size_t kSpan, bool kOneSpan>
bool match(const u8* block, const u32* offsets, const u32* indexes, size_t count,
           const Values entries) {
  // Most groupings that do not fit show it at once, so it looks up after every few rows.
  constexpr size_t kBatch = 32;
  for (size_t first = 0; first < count; first += kBatch) {
    auto differences = hn::Zero(k8);
    for (size_t row = first, end = std::min(first + kBatch, count); row < end; ++row) {
      const u8* value = block + offsets[row];
      const u8* entry = block + entries.offsets[indexes[row]];
      size_t left = entries.sizes[indexes[row]];
      const auto difference_at = [&](size_t i) {
        return hn::Xor(hn::LoadU(k8, value + i), hn::LoadU(k8, entry + i));
      };
      for (; !kOneSpan && left > kSpan; left -= kSpan, value += kSpan, entry += kSpan) {
        for (size_t i = 0; i < kSpan; i += kVectorSize)
          differences = hn::Or(differences, difference_at(i));
      }
      for (size_t i = 0; i < kSpan; i += kVectorSize) {
        differences =
            hn::OrAnd(differences, difference_at(i), hn::LoadU(k8, &kKeep[kWindow - left + i]));
      }
    }
    if (!hn::AllTrue(k8, hn::Eq(differences, hn::Zero(k8)))) return false;
  }
  return true;
}

// kPieces is the most pieces that an entry has, or 0 for any number.
template <size_t kPieces>
void copy(const u8* dictionary, const Values entries, const u32* indexes, size_t count, u8* block,
          const u32* offsets) {
  for (size_t row = 0; row < count; ++row) {
    const u8* from = dictionary + entries.offsets[indexes[row]];
    u8* to = block + offsets[row];
    const size_t last = (entries.sizes[indexes[row]] - 1) / kPiece * kPiece;
    size_t done = 0;
    if constexpr (kPieces == 0) {
      for (; done + 4 * kPiece <= last; done += 4 * kPiece)
        move<4 * kPiece>(to + done, from + done);
    }
    move<kPiece>(to + done, from + done);
    for (size_t piece = 2; piece < (kPieces == 0 ? 4 : kPieces); ++piece) {
      done = std::min(done + kPiece, last);
      move<kPiece>(to + done, from + done);
    }
    if constexpr (kPieces != 1) move<kPiece>(to + last, from + last);
  }
}

}  // namespace

bool match_entries(const u8* block, const u32* offsets, const u32* indexes, u32 count,
                   const Values& entries, u32 size_bound) {
  if (size_bound <= kWindow / 2)
    return match<kWindow / 2, true>(block, offsets, indexes, count, entries);
  return match<kWindow, false>(block, offsets, indexes, count, entries);
}

void copy_entries(const u8* dictionary, const Values& entries, u32 size_bound, const u32* indexes,
                  u32 count, u8* block, const u32* offsets) {
  const auto function = size_bound <= kPiece       ? copy<1>
                        : size_bound <= 2 * kPiece ? copy<2>
                        : size_bound <= 3 * kPiece ? copy<3>
                                                   : copy<0>;
  function(dictionary, entries, indexes, count, block, offsets);
}

}  // namespace pleat::PLEAT_ISA
