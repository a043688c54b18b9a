#include "encodings/kernels/selection.h"

#include <array>

#include "base/mask_bits.h"
#include "encodings/kernels/simd.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr u32 kAllLanes = (1U << kLanes) - 1;

using Shuffles = std::array<std::array<u8, kLanes>, size_t{1} << kLanes>;

// For each mask: the positions of its set bits.
constexpr Shuffles kSetPositions = [] {
  Shuffles shuffles{};
  for (u32 mask = 0; mask < shuffles.size(); ++mask) {
    size_t found = 0;
    for (u8 lane = 0; lane < kLanes; ++lane) {
      if ((mask >> lane & 1) != 0) shuffles[mask][found++] = lane;
    }
  }
  return shuffles;
}();

// For each mask: how many set bits lie below each position.
constexpr Shuffles kSetBelow = [] {
  Shuffles shuffles{};
  for (u32 mask = 0; mask < shuffles.size(); ++mask) {
    for (u32 lane = 0; lane < kLanes; ++lane) {
      shuffles[mask][lane] = static_cast<u8>(std::popcount(mask & ((1U << lane) - 1)));
    }
  }
  return shuffles;
}();

HWY_INLINE Vector shuffle(Vector values, Vector indexes) {
  return hn::TableLookupLanes(values, hn::IndicesFromVec(k32, indexes));
}

// NEON shuffles bytes. With places for lanes it would take five more instructions to find theirs.
template <const Shuffles& kShuffles>
constexpr auto kByteShuffles = [] {
  std::array<std::array<u8, 4 * kLanes>, std::tuple_size_v<Shuffles>> all{};
  for (size_t mask = 0; mask < all.size(); ++mask) {
    for (size_t i = 0; i < 4 * kLanes; ++i) all[mask][i] = 4 * kShuffles[mask][i / 4] + i % 4;
  }
  return all;
}();

template <const Shuffles& kShuffles>
HWY_INLINE Vector load_shuffled(const u32* values, u32 mask) {
  if constexpr (kIsNeon) {
    const auto places = hn::LoadU(k8, kByteShuffles<kShuffles>[mask].data());
    return hn::BitCast(k32, hn::TableLookupBytes(load_vector(values), places));
  } else {
    const auto places = hn::LoadU(hn::Rebind<u8, Lanes32>(), kShuffles[mask].data());
    return shuffle(load_vector(values), hn::PromoteTo(k32, places));
  }
}

}  // namespace

void select(const u32* plane, const Bitmap& bitmap, bool wanted, u32* out) {
  const auto [bits, count, marked] = bitmap;
  const u32 flip = wanted ? 0 : kAllLanes;
  for (size_t row = 0; row < count; row += kLanes) {
    const u32 mask = vector_bits(bits, row) ^ flip;
    store_vector(out, load_shuffled<kSetPositions>(plane + row, mask));
    out += count_bits<kLanes>(mask);
  }
}

void merge(const Bitmap& bitmap, const u32* marked, const u32* unmarked, u32* out) {
  const u8* bits = bitmap.bits;
  const size_t count = bitmap.count;
  for (size_t row = 0; row < count; row += kLanes) {
    const u32 mask = vector_bits(bits, row);
    store_vector(out + row, hn::IfThenElse(to_mask(mask), load_shuffled<kSetBelow>(marked, mask),
                                           load_shuffled<kSetBelow>(unmarked, mask ^ kAllLanes)));
    const size_t taken = count_bits<kLanes>(mask);
    marked += taken;
    unmarked += kLanes - taken;
  }
}

void repeat(const Bitmap& bitmap, const u32* values, u32* out) {
  const u8* bits = bitmap.bits;
  const size_t count = bitmap.count;
  for (size_t row = 0; row < count; row += kLanes) {
    const u32 mask = vector_bits(bits, row);
    store_vector(out + row, load_shuffled<kSetBelow>(values, mask));
    values += count_bits<kLanes>(mask);
  }
}

void look_up(const u32* entries, u32 entry_count, const u32* indexes, u32 count, u32* out) {
  if (entry_count <= kLanes) {
    const Vector table = load_vector(entries);
    for (size_t row = 0; row < count; row += kLanes) {
      store_vector(out + row, shuffle(table, load_vector(indexes + row)));
    }
    return;
  }
  // Plain loads: a gather instruction is no faster on most CPUs, and far slower on some.
  for (size_t group = 0; group < count; group += kGroup) {
    for (size_t row = group; row < group + kGroup; ++row) out[row] = entries[indexes[row]];
  }
}

}  // namespace pleat::PLEAT_ISA
