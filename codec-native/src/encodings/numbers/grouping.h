// A grouping sorts the rows of a column into groups of equal values: it is a dictionary's indexes.
//
// Groupings stay for the rest of the block. After a join, many columns are decided by one that came
// earlier, as an airport's name, height and time zone are by its code. Such a column names that
// grouping and stores one entry for each group, and no indexes.
#pragma once

#include <optional>

#include "encodings/kernels/planes.h"
#include "encodings/state/site.h"

namespace pleat::PLEAT_ISA {

class Arena;
struct Decoder;
struct Encoder;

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

// Groups the rows by value, unless there are more than `max_entries` groups.
std::optional<Grouping> group_rows(Arena& arena, const Column& column, u32 max_entries);

// Whether each row has the value of the first of its group.
bool decides(const Grouping& grouping, const u32* plane);

// For each group, the value of its first row; and for each row, the value of its group.
const u32* entries_of(Arena& arena, const Grouping& grouping, const u32* plane);
void expand_entries(const Grouping& grouping, const u32* entries, u32* plane);

// About how many bits write_grouping takes.
u32 grouping_cost(u32 count, u32 entry_count);

void write_grouping(Encoder& encoder, const Grouping& grouping, Site site);
const Grouping& read_grouping(Decoder& decoder, u32 count);

void write_grouping_reference(Encoder& encoder, const Grouping& grouping);
const Grouping& read_grouping_reference(Decoder& decoder, u32 count);

}  // namespace pleat::PLEAT_ISA
