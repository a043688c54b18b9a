// What each kernel does, a row at a time. The vector kernels end with these, and tests compare
// them.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "scan/kernels.h"

namespace pleat::scan::scalar {

inline size_t count(const u8* mask, size_t rows) {
  size_t set = 0;
  for (size_t row = 0; row < rows; ++row) set += is_set(mask, row) ? 1 : 0;
  return set;
}

// Copies the values whose bits are set, until `out` is full.
template <class T>
void filter(ColumnVector values, const u8* mask, ColumnVector out) {
  for (size_t row = 0, kept = 0; row < values.rows && kept < out.rows; ++row) {
    if (is_set(mask, row)) out.set(kept++, values.get<T>(row));
  }
}

// The reverse: gives the values to the rows of `out` whose bits are set, and 0 to the others.
template <class T>
void spread(ColumnVector values, const u8* mask, ColumnVector out) {
  for (size_t row = 0, next = 0; row < out.rows; ++row) {
    out.set<T>(row, is_set(mask, row) && next < values.rows ? values.get<T>(next++) : 0);
  }
}

// Values are compared by their keys, which are signed integers of the same width. An integer is its
// own key. Floats are in SQL's order: both zeros are equal, and all NaNs are equal and highest.
template <class T>
auto key_of(T value) {
  if constexpr (std::is_floating_point_v<T>) {
    using Key = std::conditional_t<sizeof(T) == 4, i32, i64>;
    if (std::isnan(value)) return std::numeric_limits<Key>::max();
    const Key magnitude = std::bit_cast<Key>(std::abs(value));
    return value < 0 ? -magnitude : magnitude;
  } else {
    return value;
  }
}

template <class T>
using KeyOf = decltype(key_of(T()));

// The bits that pad the last byte become 0.
template <class T, class Test>
void mark(ColumnVector values, u8* mask, Test test) {
  std::fill_n(mask, mask_size(values.rows), 0);
  for (size_t row = 0; row < values.rows; ++row) {
    mask[row / 8] |= (test(key_of(values.get<T>(row))) ? 1 : 0) << (row % 8);
  }
}

// Marks the keys from `low` up to `high`. The way up wraps, which serves unsigned values too.
template <class T>
void range(ColumnVector values, i64 low, i64 high, u8* mask) {
  using Unsigned = std::make_unsigned_t<KeyOf<T>>;
  const auto above_low = [low](i64 key) -> Unsigned {
    return static_cast<u64>(key) - static_cast<u64>(low);
  };
  mark<T>(values, mask, [&](i64 key) { return above_low(key) <= above_low(high); });
}

// Marks the keys that are among `keys`, which are 64-bit and sorted.
template <class T>
void member(ColumnVector values, ColumnVector keys, u8* mask) {
  mark<T>(values, mask, [keys](i64 key) {
    size_t first = 0;
    for (size_t left = keys.rows; left > 1; left -= left / 2) {
      first += keys.get<i64>(first + left / 2) <= key ? left / 2 : 0;
    }
    return keys.rows > 0 && keys.get<i64>(first) == key;
  });
}

// False if an index, which is unsigned, lies outside the dictionary.
template <class T, class Index>
bool index(ColumnVector dictionary, ColumnVector indexes, ColumnVector out) {
#pragma GCC unroll 4
  for (size_t row = 0; row < indexes.rows; ++row) {
    const auto entry = indexes.get<Index>(row);
    if (entry >= dictionary.rows) [[unlikely]] {
      return false;
    }
    out.set(row, dictionary.get<T>(entry));
  }
  return true;
}

inline u32 value_in(const Runs& runs, const Run& run, u64 position) {
  if (!run.is_packed) return run.value;
  const u64 bit = position * runs.bit_width;
  const Bytes rest = runs.data.subspan(run.body + bit / 8);
  u64 word = 0;
  if (rest.size() >= sizeof word) {
    word = load<u64>(rest.data());
  } else {
    for (size_t i = 0; i < rest.size(); ++i) word |= u64{rest[i]} << (8 * i);
  }
  return word >> (bit % 8) & ((u64{1} << runs.bit_width) - 1);
}

// Fills `out`, whose type must hold the bit width.
template <class T>
std::optional<Cursor> decode(const Runs& runs, ColumnVector out) {
  return walk(runs, out.rows, [&](const Run& run, size_t first, size_t count, size_t row) {
    for (size_t i = 0; i < count; ++i) out.set<T>(row + i, value_in(runs, run, first + i));
  });
}

// These two fix the order of floating-point addition, so they are the same on every CPU.
inline constexpr size_t kSumLanes = 16;
inline constexpr size_t kKeyLanes = 8;

template <class T>
using TotalOf = std::conditional_t<std::is_floating_point_v<T>, double, u64>;

template <class T>
TotalOf<T> term_of(T value) {
  return static_cast<std::conditional_t<std::is_floating_point_v<T>, double, i64>>(value);
}

// Adds the lanes in order. CPUs differ in which NaN they return, so there is only one.
template <class Total, size_t kLanes>
Sum fold(const std::array<Total, kLanes>& lanes, u64 count) {
  Total total = 0;
  for (const Total lane : lanes) total += lane;
  if constexpr (std::is_floating_point_v<Total>) {
    if (std::isnan(total)) total = std::numeric_limits<Total>::quiet_NaN();
  }
  return {std::bit_cast<u64>(total), count};
}

// Without a validity mask, no row is null.
inline bool is_valid(const u8* validity, size_t row) {
  return validity == nullptr || is_set(validity, row);
}

template <class T>
Sum sum(ColumnVector values, const u8* validity) {
  std::array<TotalOf<T>, kSumLanes> lanes{};
  u64 count = 0;
  for (size_t row = 0; row < values.rows; ++row) {
    if (!is_valid(validity, row)) continue;
    lanes[row % kSumLanes] += term_of(values.get<T>(row));
    ++count;
  }
  return fold(lanes, count);
}

template <class T>
void sum_by_key(const u8* keys, ColumnVector values, const u8* validity, SumsByKey& sums) {
  std::array<std::array<TotalOf<T>, kKeyLanes>, 256> lanes{};
  std::array<u64, 256> counts{};
  for (size_t row = 0; row < values.rows; ++row) {
    if (!is_valid(validity, row)) continue;
    lanes[keys[row]][row % kKeyLanes] += term_of(values.get<T>(row));
    ++counts[keys[row]];
  }
  for (size_t key = 0; key < sums.size(); ++key) sums[key] = fold(lanes[key], counts[key]);
}

}  // namespace pleat::scan::scalar
