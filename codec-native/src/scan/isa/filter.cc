// Moving values by a mask.

#include "scan/isa/simd.h"

namespace pleat::PLEAT_ISA::scan_kernels {
namespace {

// For each mask of kRows bits, where the units of the kept values lie. A value is kUnits units.
template <size_t kRows, size_t kUnits>
alignas(64) constexpr auto kKeptUnits = [] {
  std::array<std::array<u8, kRows * kUnits>, size_t{1} << kRows> table{};
  for (size_t mask = 0; mask < table.size(); ++mask) {
    size_t next = 0;
    for (size_t unit = 0; unit < kRows * kUnits; ++unit) {
      if ((mask >> (unit / kUnits) & 1) != 0) table[mask][next++] = unit;
    }
  }
  return table;
}();

// A table for more than eight rows would not stay in the cache.
template <class T>
using Step = std::conditional_t<kHasVbmi, hn::ScalableTag<T>, hn::CappedTag<T, 8>>;

template <class D>
HWY_INLINE hn::Vec<D> keep(D d, hn::Vec<D> values, u64 bits) {
  constexpr size_t kRows = hn::MaxLanes(D());
  constexpr size_t kWidth = sizeof(hn::TFromD<D>);
  if constexpr (kHasVbmi) {
    // Into a register: AMD's CPUs take many times as long to compress straight to memory.
    return hn::Compress(values, hn::LoadMaskBits(d, std::bit_cast<std::array<u8, 8>>(bits).data()));
  } else if constexpr (kRows * kWidth <= 16) {
    const hn::Repartition<u8, D> bytes;
    return hn::BitCast(
        d, hn::TableLookupBytes(hn::BitCast(bytes, values),
                                hn::LoadU(bytes, kKeptUnits<kRows, kWidth>[bits].data())));
  } else {
    const hn::Repartition<u32, D> words;
    const auto places =
        hn::LoadU(hn::Rebind<u8, decltype(words)>(), kKeptUnits<kRows, kWidth / 4>[bits].data());
    return hn::BitCast(
        d, hn::TableLookupLanes(hn::BitCast(words, values),
                                hn::IndicesFromVec(words, hn::PromoteTo(words, places))));
  }
}

// These two take the rows of one word, and may write as many. They return the end of those kept.
template <class T>
HWY_INLINE u8* keep_by_vectors(const u8* values, u64 word, u8* out) {
  constexpr Step<T> kTag;
  constexpr size_t kRows = hn::MaxLanes(kTag);
#pragma GCC unroll 16
  for (size_t row = 0; row < kWordRows; row += kRows) {
    const u64 bits = word >> row & (~u64{0} >> (kWordRows - kRows));
    store_vector(kTag, out, keep(kTag, load_vector(kTag, values + row * sizeof(T)), bits));
    out += count_bits<kRows>(bits) * sizeof(T);
  }
  return out;
}

// Eight bits are visited whether or not so many are left, which spares most words a wrong branch.
template <class T>
HWY_INLINE u8* keep_by_bits(const u8* values, u64 word, u8* out) {
  constexpr u64 kLastRow = u64{1} << (kWordRows - 1);
  u8* const end = out + std::popcount(word) * sizeof(T);
  while (word != 0) {
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; ++i) {
      store(out, load<T>(values + std::countr_zero(word | kLastRow) * sizeof(T)));
      out += sizeof(T);
      word &= word - 1;
    }
  }
  return end;
}

template <class T, auto kKeep>
void filter_with(ColumnVector values, const u8* mask, ColumnVector out) {
  u8* next = out.data;
  u8* const end = next + out.rows * sizeof(T);
  size_t row = 0;
  for (; row + kWordRows <= values.rows; row += kWordRows) {
    const u8* from = values.data + row * sizeof(T);
    u64 word = word_at(mask, row);
    if (static_cast<size_t>(end - next) >= kWordRows * sizeof(T)) [[likely]] {
      next = kKeep(from, word, next);
      continue;
    }
    for (; word != 0 && next != end; word &= word - 1, next += sizeof(T)) {
      store(next, load<T>(from + std::countr_zero(word) * sizeof(T)));
    }
  }
  const size_t written = next - out.data;
  scalar::filter<T>(values.from(row), mask + row / 8, out.from(written / sizeof(T)));
}

template <class T>
void filter_of(ColumnVector values, const u8* mask, ColumnVector out) {
  if constexpr (kHasShuffle) {
    // A vector's step costs about as much as two set bits.
    const bool is_sparse = 2 * out.rows * hn::MaxLanes(Step<T>()) < values.rows;
    if (!is_sparse) return filter_with<T, keep_by_vectors<T>>(values, mask, out);
  }
  filter_with<T, keep_by_bits<T>>(values, mask, out);
}

template <class T>
void spread_of(ColumnVector values, const u8* mask, ColumnVector out) {
  size_t row = 0;
  size_t next = 0;
  for (; row + kWordRows <= out.rows; row += kWordRows) {
    u64 word = word_at(mask, row);
    if (next + std::popcount(word) > values.rows) break;
    u8* const to = out.data + row * sizeof(T);
    if (word == ~u64{0}) {
      std::memmove(to, values.data + next * sizeof(T), kWordRows * sizeof(T));
      next += kWordRows;
      continue;
    }
    std::memset(to, 0, kWordRows * sizeof(T));
    for (; word != 0; word &= word - 1) {
      store(to + std::countr_zero(word) * sizeof(T), values.get<T>(next++));
    }
  }
  scalar::spread<T>(values.from(next), mask + row / 8, out.from(row));
}

}  // namespace

size_t count(const u8* mask, size_t rows) {
  size_t set = 0;
  size_t row = 0;
#pragma GCC unroll 4
  for (; row + kWordRows <= rows; row += kWordRows) set += std::popcount(word_at(mask, row));
  return set + scalar::count(mask + row / 8, rows - row);
}

void filter(ColumnVector values, const u8* mask, ColumnVector out) {
  by_width(values.type, [&]<class T>(T) { filter_of<T>(values, mask, out); });
}

void spread(ColumnVector values, const u8* mask, ColumnVector out) {
  by_width(values.type, [&]<class T>(T) { spread_of<T>(values, mask, out); });
}

}  // namespace pleat::PLEAT_ISA::scan_kernels
