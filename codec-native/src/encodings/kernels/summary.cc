#include "encodings/kernels/summary.h"

#include "encodings/kernels/simd.h"

namespace pleat::PLEAT_ISA {
namespace {

// The vector at `row`, with `filler` for what lies past the count.
HWY_INLINE Vector load_last(const u32* plane, size_t row, size_t count, Vector filler) {
  return hn::IfThenElse(hn::FirstN(k32, count - row), load_vector(plane + row), filler);
}

// Combines all the lanes of a vector into one value.
template <class Combine>
HWY_INLINE u32 fold(Vector values, Combine combine) {
  values = combine(values, hn::Reverse(k32, values));
  if constexpr (kLanes == kGroup) values = combine(values, hn::Reverse4(k32, values));
  return hn::GetLane(combine(values, hn::Reverse2(k32, values)));
}

// Lifts an operation on lanes of another type to one on 32-bit vectors.
template <class Lanes, class Operation>
HWY_INLINE auto on(Lanes lanes, Operation operation) {
  return [=](Vector a, Vector b) {
    return hn::BitCast(k32, operation(hn::BitCast(lanes, a), hn::BitCast(lanes, b)));
  };
}

constexpr auto kMin = [](auto a, auto b) { return hn::Min(a, b); };
constexpr auto kMax = [](auto a, auto b) { return hn::Max(a, b); };
constexpr auto kOr = [](auto a, auto b) { return hn::Or(a, b); };
constexpr auto kAdd = [](auto a, auto b) { return hn::Add(a, b); };

}  // namespace

Summary summarize(const u32* plane, u32 count) {
  const auto min_of = on(kSigned32, kMin);
  const auto max_of = on(kSigned32, kMax);
  const Vector last = splat(plane[count - 1]);
  Vector min = last;
  Vector max = last;
  Vector varying = hn::Zero(k32);
  Vector minus_repeats = hn::Zero(k32);
  const auto add = [&](Vector values, Vector next) {
    min = min_of(min, values);
    max = max_of(max, values);
    varying = hn::Or(varying, hn::Xor(values, next));
    minus_repeats = hn::Add(minus_repeats, hn::VecFromMask(k32, hn::Eq(values, next)));
  };
  size_t row = 0;
#pragma GCC unroll 4
  for (; row + kLanes < count; row += kLanes) {
    add(load_vector(plane + row), load_vector(plane + row + 1));
  }
  add(load_last(plane, row, count, last), load_last(plane, row + 1, count, last));
  const auto compared = static_cast<u32>(row + kLanes);
  return {static_cast<i32>(fold(min, min_of)), static_cast<i32>(fold(max, max_of)),
          fold(varying, kOr), 1 + compared + fold(minus_repeats, kAdd)};
}

u32 differences(const u32* plane, u32 count, u32 value) {
  const Vector same = splat(value);
  const auto at = [=](size_t row) { return hn::Xor(load_vector(plane + row), same); };
  Vector bits = hn::Zero(k32);
  size_t row = 0;
  for (; row + 4 * kLanes <= count; row += 4 * kLanes) {
    bits = hn::Or3(bits, hn::Or(at(row), at(row + kLanes)),
                   hn::Or(at(row + 2 * kLanes), at(row + 3 * kLanes)));
  }
  for (; row + kLanes <= count; row += kLanes) bits = hn::Or(bits, at(row));
  return fold(hn::Or(bits, hn::IfThenElseZero(hn::FirstN(k32, count - row), at(row))), kOr);
}

ByteRanges byte_ranges(const u32* plane, u32 count) {
  const auto min_of = on(k8, kMin);
  const auto max_of = on(k8, kMax);
  const size_t last_row = (count - 1) / kLanes * kLanes;
  Vector min = load_last(plane, last_row, count, splat(plane[0]));
  Vector max = min;
  for (size_t row = 0; row < last_row; row += kLanes) {
    min = min_of(min, load_vector(plane + row));
    max = max_of(max, load_vector(plane + row));
  }
  using Four = std::array<u8, 4>;
  return {std::bit_cast<Four>(fold(min, min_of)), std::bit_cast<Four>(fold(max, max_of))};
}

}  // namespace pleat::PLEAT_ISA
