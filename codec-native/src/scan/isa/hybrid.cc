// Decoding Parquet's runs. A vector may write past the end of its run, since the next overwrites
// it.

#include "scan/isa/simd.h"

namespace pleat::PLEAT_ISA::scan_kernels {
namespace {

using scan::Run;
using scan::Runs;

// A value can start at any bit of its first byte, so a lane holds seven bits fewer than it has.
template <class Lane>
constexpr u32 kWidestIn = 8 * sizeof(Lane) - 7;

// Shuffles the bytes of each packed value into a lane, and shifts it into place. A value that can
// span five bytes takes a second shuffle.
template <class Lane, bool kSpansFive>
class Unpacker {
  using Tag = hn::ScalableTag<Lane>;
  using ByteTag = hn::Repartition<u8, Tag>;
  static constexpr size_t kLanes = hn::MaxLanes(Tag());
  static constexpr size_t kVectorSize = kLanes * sizeof(Lane);
  // Bytes move within so many, and each such block is loaded from a place of its own.
  static constexpr size_t kBlockSize = kHasVbmi ? kVectorSize : 16;
  static constexpr size_t kBlockLanes = kBlockSize / sizeof(Lane);

 public:
  // A step ends on a byte.
  static constexpr size_t kRows = std::max<size_t>(kLanes, 8);

  explicit Unpacker(u32 bit_width) : bit_width_(bit_width) {
    std::array<u8, kRows * sizeof(Lane)> places{};
    std::array<Lane, kRows> shifts{};
    for (size_t row = 0; row < kRows; ++row) {
      const size_t bit = row * bit_width - 8 * start_of_block(row / kBlockLanes);
      for (size_t i = 0; i < sizeof(Lane); ++i) places[row * sizeof(Lane) + i] = bit / 8 + i;
      // AVX2 cannot shift 16-bit lanes by differing counts, so those multiply instead.
      shifts[row] = sizeof(Lane) == 2 ? 1U << (16 - bit_width - bit % 8) : bit % 8;
    }
    for (size_t part = 0; part < kParts; ++part) {
      places_[part] = hn::LoadU(ByteTag(), places.data() + part * kVectorSize);
      shifts_[part] = hn::LoadU(Tag(), shifts.data() + part * kLanes);
    }
  }

  // How many bytes a step reads.
  [[nodiscard]] size_t reach() const {
    return start_of_block(kRows / kBlockLanes - 1) + kBlockSize;
  }

  template <class T>
  HWY_INLINE void step(const u8* packed, u8* out) const {
    for (size_t part = 0; part < kParts; ++part) {
      put<T>(unpack(load_blocks(packed, part), part), out + part * kLanes * sizeof(T));
    }
  }

 private:
  static constexpr size_t kParts = kRows / kLanes;

  [[nodiscard]] size_t start_of_block(size_t block) const {
    return block * kBlockLanes * bit_width_ / 8;
  }

  [[nodiscard]] HWY_INLINE hn::Vec<ByteTag> load_blocks(const u8* packed, size_t part) const {
    if constexpr (kBlockSize == kVectorSize) {
      return hn::LoadU(ByteTag(), packed + start_of_block(part));
    } else {
      const hn::Half<ByteTag> half;
      return hn::Combine(ByteTag(), hn::LoadU(half, packed + start_of_block(1)),
                         hn::LoadU(half, packed));
    }
  }

  static HWY_INLINE hn::Vec<Tag> shuffle(hn::Vec<ByteTag> bytes, hn::Vec<ByteTag> places) {
    if constexpr (kHasVbmi) {
      return hn::BitCast(Tag(), hn::TableLookupLanes(bytes, hn::IndicesFromVec(ByteTag(), places)));
    } else {
      return hn::BitCast(Tag(), hn::TableLookupBytes(bytes, places));
    }
  }

  [[nodiscard]] HWY_INLINE hn::Vec<Tag> unpack(hn::Vec<ByteTag> bytes, size_t part) const {
    const auto lanes = shuffle(bytes, places_[part]);
    if constexpr (sizeof(Lane) == 2) {
      return hn::ShiftRightSame(hn::Mul(lanes, shifts_[part]), 16 - bit_width_);
    } else {
      auto values = hn::Shr(lanes, shifts_[part]);
      if constexpr (kSpansFive) {
        const auto later = hn::Min(hn::Add(places_[part], hn::Set(ByteTag(), 1)),
                                   hn::Set(ByteTag(), kBlockSize - 1));
        values = hn::Or(values,
                        hn::Shl(shuffle(bytes, later), hn::Sub(hn::Set(Tag(), 8), shifts_[part])));
      }
      return hn::And(values, hn::Set(Tag(), static_cast<Lane>((u64{1} << bit_width_) - 1)));
    }
  }

  template <class T>
  static HWY_INLINE void put(hn::Vec<Tag> values, u8* out) {
    if constexpr (sizeof(T) > sizeof(Lane)) {
      const hn::Repartition<T, Tag> wide;
      store_vector(wide, out, hn::PromoteLowerTo(wide, values));
      store_vector(wide, out + kVectorSize, hn::PromoteUpperTo(wide, values));
    } else {
      const hn::Rebind<T, Tag> narrow;
      store_vector(narrow, out, convert(narrow, values));
    }
  }

  u32 bit_width_;
  hn::Vec<ByteTag> places_[kParts];
  hn::Vec<Tag> shifts_[kParts];
};

template <class T>
HWY_INLINE void repeat(T value, size_t count, ColumnVector out) {
  constexpr hn::ScalableTag<T> kTag;
  constexpr size_t kRows = hn::MaxLanes(kTag);
  size_t row = 0;
  for (; row < count && row + kRows <= out.rows; row += kRows) {
    store_vector(kTag, out.data + row * sizeof(T), hn::Set(kTag, value));
  }
  for (; row < count; ++row) out.set(row, value);
}

template <class T, class Steps>
std::optional<scan::Cursor> decode_with(const Runs runs, const ColumnVector all) {
  const Steps steps(runs.bit_width);
  const size_t step_size = Steps::kRows / 8 * runs.bit_width;
  const size_t reach = steps.reach();
  return walk(runs, all.rows, [&](const Run& run, size_t first, size_t count, size_t start) {
    const ColumnVector out{all.type, all.data + start * sizeof(T), all.rows - start};
    if (!run.is_packed) return repeat(static_cast<T>(run.value), count, out);
    size_t row = 0;
    for (; row < count && (first + row) % 8 != 0; ++row) {
      out.set<T>(row, scalar::value_in(runs, run, first + row));
    }
    size_t offset = run.body + (first + row) / 8 * runs.bit_width;
    if (kHasShuffle && out.rows >= Steps::kRows && runs.data.size() >= reach) {
      const size_t row_limit = std::min(count, out.rows - Steps::kRows + 1);
      const size_t last_offset = runs.data.size() - reach;
      for (; row < row_limit && offset <= last_offset; row += Steps::kRows, offset += step_size) {
        steps.template step<T>(runs.data.data() + offset, out.data + row * sizeof(T));
      }
    }
    for (; row < count; ++row) out.set<T>(row, scalar::value_in(runs, run, first + row));
  });
}

template <class T>
std::optional<scan::Cursor> decode_of(const Runs& runs, ColumnVector out) {
  if constexpr (sizeof(T) <= 2) {
    if (runs.bit_width > 0 && runs.bit_width <= kWidestIn<u16>) {
      return decode_with<T, Unpacker<u16, false>>(runs, out);
    }
  } else {
    if (runs.bit_width > kWidestIn<u32>) return decode_with<T, Unpacker<u32, true>>(runs, out);
  }
  return decode_with<T, Unpacker<u32, false>>(runs, out);
}

}  // namespace

std::optional<scan::Cursor> decode(const Runs& runs, ColumnVector out) {
  return by_width(out.type, [&]<class T>(T) { return decode_of<T>(runs, out); });
}

}  // namespace pleat::PLEAT_ISA::scan_kernels
