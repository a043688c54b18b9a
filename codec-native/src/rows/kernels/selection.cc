#include "rows/kernels/selection.h"

#include <array>

#include "rows/kernels/simd.h"

namespace pleat::PLEAT_LEVEL {
namespace {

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

HWY_INLINE Vector load_shuffle(const Shuffles& shuffles, u32 mask) {
  return hn::PromoteTo(k32, hn::LoadU(hn::Rebind<u8, Lanes32>(), shuffles[mask].data()));
}

HWY_INLINE Vector shuffle(Vector values, Vector indexes) {
  return hn::TableLookupLanes(values, hn::IndicesFromVec(k32, indexes));
}

}  // namespace

void select(const u32* lane, const Bitmap& bitmap, bool wanted, u32* out) {
  const auto [bits, count, marked] = bitmap;
  const u32 flip = wanted ? 0 : (1U << kLanes) - 1;
  for (size_t row = 0; row < count; row += kLanes) {
    const u32 mask = vector_bits(bits, row) ^ flip;
    store_vector(out, shuffle(load_vector(lane + row), load_shuffle(kSetPositions, mask)));
    out += std::popcount(mask);
  }
}

void merge(const Bitmap& bitmap, const u32* marked, const u32* unmarked, u32* out) {
  const u8* bits = bitmap.bits;
  const size_t count = bitmap.count;
  for (size_t row = 0; row < count; row += kLanes) {
    const u32 mask = vector_bits(bits, row);
    const Vector marked_below = load_shuffle(kSetBelow, mask);
    const Vector unmarked_below = hn::Sub(hn::Iota(k32, 0), marked_below);
    store_vector(out + row,
                 hn::IfThenElse(to_mask(mask), shuffle(load_vector(marked), marked_below),
                                shuffle(load_vector(unmarked), unmarked_below)));
    const size_t taken = std::popcount(mask);
    marked += taken;
    unmarked += kLanes - taken;
  }
}

void repeat(const Bitmap& bitmap, const u32* values, u32* out) {
  const u8* bits = bitmap.bits;
  const size_t count = bitmap.count;
  for (size_t row = 0; row < count; row += kLanes) {
    const u32 mask = vector_bits(bits, row);
    store_vector(out + row, shuffle(load_vector(values), load_shuffle(kSetBelow, mask)));
    values += std::popcount(mask);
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

}  // namespace pleat::PLEAT_LEVEL
