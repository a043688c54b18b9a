// Finds groupings, writes them and reads them.
#pragma once

#include <optional>

#include "encodings/state/decoder.h"
#include "encodings/state/encoder.h"

namespace pleat::PLEAT_ISA {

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
