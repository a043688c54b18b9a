// Looking values up in a dictionary. A small one is held in vectors, a slice to each, and permuted.
// A large one is read by scalar loads, which gathers do not beat.

#include "scan/isa/simd.h"

namespace pleat::PLEAT_ISA::scan_kernels {
namespace {

template <class T>
struct Slices {
  using Tag = hn::ScalableTag<T>;
  static constexpr size_t kRows = hn::MaxLanes(Tag());
  // Without VBMI, bytes move only within 16.
  static constexpr bool kIsBlockwise = sizeof(T) == 1 && !kHasVbmi;
  static constexpr size_t kEntries = kIsBlockwise ? 16 : kRows;
  // A slice costs about as much as four scalar loads.
  static constexpr size_t kMostEntries = std::min<size_t>(256, kEntries*(kRows / 4));

  static HWY_INLINE hn::Vec<Tag> look_up(const T* slice, hn::Vec<Tag> entries) {
    if constexpr (kIsBlockwise) {
      return hn::TableLookupBytes(hn::LoadDup128(Tag(), slice), entries);
    } else {
      return hn::TableLookupLanes(hn::LoadU(Tag(), slice), hn::IndicesFromVec(Tag(), entries));
    }
  }
};

template <class T, class Index>
bool index_by_vectors(ColumnVector dictionary, ColumnVector indexes, ColumnVector out) {
  using S = Slices<T>;
  constexpr typename S::Tag kTag;
  constexpr hn::Rebind<Index, typename S::Tag> kIndexes;
  std::array<T, S::kMostEntries> table{};
  std::memcpy(table.data(), dictionary.data, dictionary.rows * sizeof(T));

  auto highest = hn::Zero(kIndexes);
  size_t row = 0;
  for (; row + S::kRows <= indexes.rows; row += S::kRows) {
    const auto narrow = load_vector(kIndexes, indexes.data + row * sizeof(Index));
    highest = hn::Max(highest, narrow);
    const auto entries = convert(kTag, narrow);
    const auto within = hn::And(entries, hn::Set(kTag, T{S::kEntries - 1}));
    const auto slices = hn::Xor(entries, within);
    auto values = S::look_up(table.data(), within);
    for (size_t first = S::kEntries; first < dictionary.rows; first += S::kEntries) {
      values = hn::IfThenElse(hn::Eq(slices, hn::Set(kTag, static_cast<T>(first))),
                              S::look_up(table.data() + first, within), values);
    }
    store_vector(kTag, out.data + row * sizeof(T), values);
  }
  return hn::ReduceMax(kIndexes, highest) < dictionary.rows &&
         scalar::index<T, Index>(dictionary, indexes.from(row), out.from(row));
}

template <class T, class Index>
bool index_of(ColumnVector dictionary, ColumnVector indexes, ColumnVector out) {
  if constexpr (kHasShuffle && sizeof(Index) <= sizeof(T) && Slices<T>::kMostEntries > 0) {
    if (dictionary.rows > 0 && dictionary.rows <= Slices<T>::kMostEntries) {
      return index_by_vectors<T, Index>(dictionary, indexes, out);
    }
  }
  return scalar::index<T, Index>(dictionary, indexes, out);
}

}  // namespace

bool index(ColumnVector dictionary, ColumnVector indexes, ColumnVector out) {
  return by_width(dictionary.type, [&]<class T>(T) {
    return by_width(indexes.type, [&]<class Index>(Index) {
      return index_of<T, Index>(dictionary, indexes, out);
    });
  });
}

}  // namespace pleat::PLEAT_ISA::scan_kernels
