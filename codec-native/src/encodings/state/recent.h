// What a column may refer to among the earlier columns of its block.
#pragma once

#include <array>

#include "encodings/kernels/bitmap.h"

namespace pleat::PLEAT_ISA {

// The last few bitmaps of a block. Columns that go together are null together and change together,
// so a bitmap is often one byte that names an earlier one.
struct RecentBitmaps {
  static constexpr u32 kSize = 8;

  std::array<Bitmap, kSize> ring;
  u32 total;

  // 0 is the newest.
  [[nodiscard]] const Bitmap& at_age(u32 age) const { return ring[(total - 1 - age) % kSize]; }
  [[nodiscard]] u32 size() const { return std::min(total, kSize); }
  void add(const Bitmap& bitmap) { ring[total++ % kSize] = bitmap; }
};

// A dictionary's indexes, which sort the rows of a column into groups of equal values.
//
// Groupings are kept for the rest of the block. After a join, many columns are decided by an
// earlier one, as an airport's name, height and time zone are by its code. Such a column names that
// grouping and stores one entry for each group, and no indexes.
struct Grouping {
  // The group of each row. Those past the count, to the end of their group of rows, are valid too.
  const u32* indexes;
  u32 count;
  u32 entry_count;
  // The first row of each group, in order, and valid likewise. Only the encoder has it.
  const u32* first_rows;
  // Where the grouping stands among those of its block.
  u32 number;
  const Grouping* earlier;
};

// The groupings of a block so far.
struct Groupings {
  // How far back a column may refer.
  static constexpr u32 kReach = 16;

  const Grouping* newest;

  // The newest grouping in reach, of `count` rows, that satisfies decides(grouping).
  template <class Decides>
  [[nodiscard]] const Grouping* find(u32 count, Decides decides) const {
    const Grouping* grouping = newest;
    for (u32 age = 0; grouping != nullptr && age < kReach; ++age, grouping = grouping->earlier) {
      if (grouping->count == count && decides(*grouping)) return grouping;
    }
    return nullptr;
  }
};

}  // namespace pleat::PLEAT_ISA
