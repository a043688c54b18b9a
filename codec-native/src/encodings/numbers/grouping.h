// A key sorts the rows of a column into groups of equal values: it is a dictionary's indexes.
//
// Keys stay for the rest of the block. After a join, many columns are decided by one that came
// earlier, as an airport's name, height and time zone are by its code. Such a column names that
// key and stores one entry for each group, and no indexes.
#pragma once

#include <optional>

#include "encodings/kernels/planes.h"
#include "encodings/state/site.h"

namespace pleat::PLEAT_LEVEL {

class Arena;
struct Decoder;
struct Encoder;

struct Key {
  // The group of each row. Those past the count, to the end of their group of rows, are valid too.
  const u32* indexes;
  u32 count;
  u32 entry_count;
  // The first row of each group, in order, and valid likewise. Only the encoder has it.
  const u32* first_rows;
  // Where the key stands among those of its block.
  u32 number;
  const Key* earlier;
};

// The keys of a block so far.
struct Keys {
  // How far back a column may refer.
  static constexpr u32 kReach = 16;

  const Key* newest;

  // The newest key in reach, of `count` rows, that satisfies decides(key).
  template <class Decides>
  [[nodiscard]] const Key* find(u32 count, Decides decides) const {
    const Key* key = newest;
    for (u32 age = 0; key != nullptr && age < kReach; ++age, key = key->earlier) {
      if (key->count == count && decides(*key)) return key;
    }
    return nullptr;
  }
};

// Groups the rows by value, unless there are more than `max_entries` groups.
std::optional<Key> group_rows(Arena& arena, const Column& column, u32 max_entries);

// Whether each row has the value of the first of its group.
bool decides(const Key& key, const u32* lane);

// For each group, the value of its first row; and for each row, the value of its group.
const u32* entries_of(Arena& arena, const Key& key, const u32* lane);
void expand_entries(const Key& key, const u32* entries, u32* lane);

// About how many bits write_key takes.
u32 key_cost(u32 count, u32 entry_count);

void write_key(Encoder& encoder, const Key& key, Site site);
const Key& read_key(Decoder& decoder, u32 count);

void write_key_reference(Encoder& encoder, const Key& key);
const Key& read_key_reference(Decoder& decoder, u32 count);

}  // namespace pleat::PLEAT_LEVEL
