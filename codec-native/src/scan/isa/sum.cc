// Sums and counts. A null adds +0, which changes no total, because one that starts at +0 is never
// -0.

#include <hwy/cache_control.h>

#include "scan/isa/simd.h"

namespace pleat::PLEAT_ISA::scan_kernels {
namespace {

using scalar::kKeyLanes;
using scalar::kSumLanes;
using scalar::TotalOf;

template <class T, class D>
HWY_INLINE hn::Vec<D> load_terms(D d, const u8* from) {
  using Wide = std::conditional_t<std::is_floating_point_v<T>, double, i64>;
  return hn::BitCast(d, convert(hn::Rebind<Wide, D>(), load_vector(hn::Rebind<T, D>(), from)));
}

constexpr auto kBitOfLane = [] {
  std::array<u64, kSumLanes> bits{};
  for (size_t lane = 0; lane < kSumLanes; ++lane) bits[lane] = u64{1} << lane;
  return bits;
}();

// Where the hardware's prefetcher stops at the end of a page, this goes on.
constexpr size_t kPrefetchDistance = 2048;

template <class T>
scan::Sum sum_of(ColumnVector values, const u8* validity) {
  constexpr hn::ScalableTag<TotalOf<T>> kTag;
  constexpr hn::ScalableTag<u64> kBits;
  constexpr size_t kLanes = hn::MaxLanes(kTag);
  hn::Vec<decltype(kTag)> totals[kSumLanes / kLanes];
  for (auto& total : totals) total = hn::Zero(kTag);

  size_t row = 0;
  for (; row + kSumLanes <= values.rows; row += kSumLanes) {
    const u8* from = values.data + row * sizeof(T);
    for (size_t line = 0; line < kSumLanes * sizeof(T); line += 64) {
      hwy::Prefetch(from + line + kPrefetchDistance);
    }
    const auto valid =
        hn::Set(kBits, validity == nullptr ? ~u64{0} : load<u16>(validity + row / 8));
#pragma GCC unroll 8
    for (size_t lane = 0; lane < kSumLanes; lane += kLanes) {
      const auto mask = hn::TestBit(valid, hn::LoadU(kBits, kBitOfLane.data() + lane));
      const auto terms = load_terms<T>(kTag, from + lane * sizeof(T));
      totals[lane / kLanes] =
          hn::Add(totals[lane / kLanes], hn::IfThenElseZero(hn::RebindMask(kTag, mask), terms));
    }
  }

  std::array<TotalOf<T>, kSumLanes> lanes{};
  for (size_t i = 0; i < kSumLanes / kLanes; ++i) hn::StoreU(totals[i], kTag, &lanes[i * kLanes]);
  for (; row < values.rows; ++row) {
    if (!scalar::is_valid(validity, row)) continue;
    lanes[row % kSumLanes] += scalar::term_of(values.get<T>(row));
  }
  return scalar::fold(lanes, validity == nullptr ? values.rows : count(validity, values.rows));
}

constexpr u64 kAll = ~u64{0};
constexpr std::array<std::array<u64, 2>, 4> kLanesOfTwoBits{
    {{0, 0}, {kAll, 0}, {0, kAll}, {kAll, kAll}}};

// A total beside its count, so that one vector addition updates both. Each key has several, which
// rows take in turn: a row then seldom waits for the store of an earlier one with its key.
template <class Total>
struct alignas(16) Cell {
  std::array<Total, 2> total_and_count;

  HWY_INLINE void add(hn::Vec128<Total> more) {
    const hn::Full128<Total> tag;
    hn::Store(hn::Add(hn::Load(tag, total_and_count.data()), more), tag, total_and_count.data());
  }
};

template <class T>
void sum_by_key_of(const u8* keys, ColumnVector values, const u8* validity, scan::SumsByKey& sums) {
  using Total = TotalOf<T>;
  constexpr hn::Full128<Total> kTag;
  constexpr hn::Full128<u64> kBits;
  alignas(64) std::array<std::array<Cell<Total>, kKeyLanes>, 256> cells{};

  // `valid` keeps or clears the lanes of two rows.
  const auto add_eight = [&](size_t row, auto valid) {
#pragma GCC unroll 4
    for (size_t lane = 0; lane < kKeyLanes; lane += 2) {
      const auto terms = valid(lane, load_terms<T>(kTag, values.data + (row + lane) * sizeof(T)));
      const auto ones = valid(lane, hn::Set(kTag, 1));
      cells[keys[row + lane]][lane].add(hn::InterleaveLower(kTag, terms, ones));
      cells[keys[row + lane + 1]][lane + 1].add(hn::InterleaveUpper(kTag, terms, ones));
    }
  };
  const size_t whole = values.rows / kKeyLanes * kKeyLanes;
  for (size_t row = 0; validity == nullptr && row < whole; row += kKeyLanes) {
    add_eight(row, [](size_t /*lane*/, auto vector) { return vector; });
  }
  for (size_t row = 0; validity != nullptr && row < whole; row += kKeyLanes) {
    add_eight(row, [&, bits = validity[row / 8]](size_t lane, auto vector) {
      const auto mask = hn::LoadU(kBits, kLanesOfTwoBits[bits >> lane & 3].data());
      return hn::And(hn::BitCast(kTag, mask), vector);
    });
  }
  for (size_t row = whole; row < values.rows; ++row) {
    if (!scalar::is_valid(validity, row)) continue;
    cells[keys[row]][row % kKeyLanes].add(
        hn::Dup128VecFromValues(kTag, scalar::term_of(values.get<T>(row)), 1));
  }

  for (size_t key = 0; key < sums.size(); ++key) {
    std::array<Total, kKeyLanes> lanes{};
    Total rows = 0;
    for (size_t lane = 0; lane < kKeyLanes; ++lane) {
      lanes[lane] = cells[key][lane].total_and_count[0];
      rows += cells[key][lane].total_and_count[1];
    }
    sums[key] = scalar::fold(lanes, static_cast<u64>(rows));
  }
}

}  // namespace

scan::Sum sum(ColumnVector values, const u8* validity) {
  return by_type(values.type, [&]<class T>(T) { return sum_of<T>(values, validity); });
}

void sum_by_key(const u8* keys, ColumnVector values, const u8* validity, scan::SumsByKey& sums) {
  by_type(values.type, [&]<class T>(T) { sum_by_key_of<T>(keys, values, validity, sums); });
}

}  // namespace pleat::PLEAT_ISA::scan_kernels
