// Comparing values, to make a mask.

#include "scan/isa/simd.h"

namespace pleat::PLEAT_ISA::scan_kernels {
namespace {

template <class T>
using Keys = hn::ScalableTag<scalar::KeyOf<T>>;

template <class T>
HWY_INLINE hn::Vec<Keys<T>> load_keys(const u8* from) {
  constexpr Keys<T> kTag;
  const auto bits = load_vector(kTag, from);
  if constexpr (std::is_floating_point_v<T>) {
    using Key = scalar::KeyOf<T>;
    const auto highest = hn::Set(kTag, std::numeric_limits<Key>::max());
    const auto infinity = hn::Set(kTag, std::bit_cast<Key>(std::numeric_limits<T>::infinity()));
    const auto magnitude = hn::And(bits, highest);
    return hn::IfThenElse(hn::Gt(magnitude, infinity), highest,
                          hn::IfNegativeThenElse(bits, hn::Neg(magnitude), magnitude));
  } else {
    return bits;
  }
}

#if HWY_TARGET & HWY_ALL_NEON

// A byte of ones or zeros for each of the 16 rows from `first`, or kSize such bytes for fewer.
template <class T, size_t kSize, class MaskAt>
HWY_INLINE uint8x16_t flags_of(size_t first, MaskAt mask_at) {
  if constexpr (kSize == sizeof(T)) {
    return hn::BitCast(hn::Full128<u8>(), hn::VecFromMask(Keys<T>(), mask_at(first))).raw;
  } else {
    return vuzp1q_u8(flags_of<T, 2 * kSize>(first, mask_at),
                     flags_of<T, 2 * kSize>(first + 8 / kSize, mask_at));
  }
}

// NEON cannot gather a mask's bits. So each row's byte keeps its own bit, and three rounds of
// adding neighbours leave the word, which takes one move out of the vector registers, not 4 to 32.
template <class T, class MaskAt>
HWY_INLINE u64 bits_of_word(MaskAt mask_at) {
  const uint8x16_t places = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));
  const auto part = [&](size_t first) { return vandq_u8(flags_of<T, 1>(first, mask_at), places); };
  const uint8x16_t halves = vpaddq_u8(vpaddq_u8(part(0), part(16)), vpaddq_u8(part(32), part(48)));
  return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(halves, halves)), 0);
}

#else

template <class T, class MaskAt>
HWY_INLINE u64 bits_of_word(MaskAt mask_at) {
  constexpr Keys<T> kTag;
  u64 word = 0;
#pragma GCC unroll 8
  for (size_t i = 0; i < kWordRows; i += hn::MaxLanes(kTag)) {
    std::array<u8, sizeof word> bits{};
    hn::StoreMaskBits(kTag, mask_at(i), bits.data());
    word |= load<u64>(bits.data()) << i;
  }
  return word;
}

#endif

// Marks the rows of whole words by test(their keys), and returns how many rows that was.
template <class T, class Test>
HWY_INLINE size_t mark_words(ColumnVector values, u8* mask, Test test) {
  size_t row = 0;
  for (; row + kWordRows <= values.rows; row += kWordRows) {
    const u8* first = values.data + row * sizeof(T);
    const auto mask_at = [&](size_t i) { return test(load_keys<T>(first + i * sizeof(T))); };
    store(mask + row / 8, bits_of_word<T>(mask_at));
  }
  return row;
}

template <class T>
void range_of(ColumnVector values, i64 low, i64 high, u8* mask) {
  // With `low` moved to the lowest key, one signed comparison tests both ends.
  using Key = scalar::KeyOf<T>;
  const u64 shift = static_cast<u64>(i64{std::numeric_limits<Key>::min()}) - static_cast<u64>(low);
  const auto shifts = hn::Set(Keys<T>(), static_cast<Key>(shift));
  const auto limits = hn::Set(Keys<T>(), static_cast<Key>(static_cast<u64>(high) + shift));
  const size_t row = mark_words<T>(
      values, mask, [&](auto keys) { return hn::Not(hn::Gt(hn::Add(keys, shifts), limits)); });
  scalar::range<T>(values.from(row), low, high, mask + row / 8);
}

template <class T>
void member_of(ColumnVector values, ColumnVector keys, u8* mask) {
  using Key = scalar::KeyOf<T>;
  // Beyond this, a binary search for each row is the faster.
  constexpr size_t kMostKeys = 8 * hn::MaxLanes(Keys<T>());
  size_t row = 0;
  if (keys.rows <= kMostKeys) {
    std::array<Key, kMostKeys> possible{};
    size_t count = 0;
    for (size_t i = 0; i < keys.rows; ++i) {
      const auto key = keys.get<i64>(i);
      if (static_cast<Key>(key) == key) possible[count++] = static_cast<Key>(key);
    }
    row = mark_words<T>(values, mask, [&](auto vector) {
      auto found = hn::MaskFalse(Keys<T>());
      for (size_t i = 0; i < count; ++i) {
        found = hn::Or(found, hn::Eq(vector, hn::Set(Keys<T>(), possible[i])));
      }
      return found;
    });
  }
  scalar::member<T>(values.from(row), keys, mask + row / 8);
}

}  // namespace

void range(ColumnVector values, i64 low, i64 high, u8* mask) {
  by_type(values.type, [&]<class T>(T) { range_of<T>(values, low, high, mask); });
}

void member(ColumnVector values, ColumnVector keys, u8* mask) {
  by_type(values.type, [&]<class T>(T) { member_of<T>(values, keys, mask); });
}

}  // namespace pleat::PLEAT_ISA::scan_kernels
