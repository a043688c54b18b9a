// A loop whose length follows each string's size mispredicts once a string. So, while the longest
// is short enough, every string gets the same number of moves.

#include "encodings/kernels/strings.h"

#include <array>

#include "encodings/kernels/simd.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr size_t kPiece = 16;
constexpr hn::Full128<u8> kPieceBytes;

// For each size modulo 8: the padding in a value's last word.
constexpr auto kPadding = [] {
  std::array<u64, kWordSize> masks{};
  for (size_t used = 1; used < kWordSize; ++used) masks[used] = ~u64{0} << 8 * used;
  return masks;
}();

template <size_t kStep, bool kOneStep>
bool gather(const u8* block, const Values values, u8* text) {
  u64 padding = 0;
  for (size_t row = 0; row < values.count; ++row) {
    const u8* value = block + values.offsets[row];
    const size_t size = values.sizes[row];
    padding |= load<u64>(value + size / kWordSize * kWordSize) & kPadding[size % kWordSize];
    move<kStep>(text, value);
    if constexpr (!kOneStep) {
      for (size_t done = kStep; done < size; done += kStep) move<kStep>(text + done, value + done);
    }
    text += size;
  }
  return padding == 0;
}

// 16 bytes of ones, then 16 of zeros: a window on it keeps the first bytes of a piece.
alignas(32) constexpr auto kKeep = [] {
  std::array<u8, 2 * kPiece> bytes{};
  std::fill_n(bytes.begin(), kPiece, 0xff);
  return bytes;
}();

// kPieces is the most pieces that a value has, or 0 for any number.
template <size_t kPieces>
void scatter(const u8* text, const u32* sources, const Values values, u8* block) {
  std::array<u8, kPiece> nowhere;
  for (size_t row = 0; row < values.count; ++row) {
    const size_t size = values.sizes[row];
    const u8* from = text + sources[row];
    u8* place = block + values.offsets[row];
    u8* to = size == 0 ? nowhere.data() : place;
    const size_t last = kPieces == 1 ? 0 : (std::max<size_t>(size, 1) - 1) / kPiece * kPiece;
    size_t done = 0;
    if constexpr (kPieces == 0) {
      for (; done + 4 * kPiece <= last; done += 4 * kPiece)
        move<4 * kPiece>(to + done, from + done);
    }
    for (size_t piece = 1; piece < (kPieces == 0 ? 4 : kPieces); ++piece, done += kPiece) {
      const size_t at = std::min(done, last);
      move<kPiece>(to + at, from + at);
    }
    const auto keep = hn::LoadU(kPieceBytes, &kKeep[kPiece - (size - last)]);
    hn::StoreU(hn::And(hn::LoadU(kPieceBytes, from + last), keep), kPieceBytes, to + last);
  }
}

}  // namespace

void copy_bytes(Bytes from, u8* to) {
  constexpr size_t kStep = 128;
  size_t done = 0;
  for (; done + kStep <= from.size(); done += kStep) move<kStep>(to + done, from.data() + done);
  std::memcpy(to + done, from.data() + done, from.size() - done);
}

bool gather_strings(const u8* block, const Values& values, u32 size_bound, u8* text) {
  if (size_bound <= 32) return gather<32, true>(block, values, text);
  return gather<kSlack, false>(block, values, text);
}

void scatter_strings(const u8* text, const u32* sources, const Values& values, u32 size_bound,
                     u8* block) {
  if (size_bound <= kPiece) return scatter<1>(text, sources, values, block);
  if (size_bound <= 2 * kPiece) return scatter<2>(text, sources, values, block);
  if (size_bound <= 3 * kPiece) return scatter<3>(text, sources, values, block);
  if (size_bound <= 5 * kPiece) return scatter<5>(text, sources, values, block);
  if (size_bound <= 8 * kPiece) return scatter<8>(text, sources, values, block);
  scatter<0>(text, sources, values, block);
}

}  // namespace pleat::PLEAT_ISA
