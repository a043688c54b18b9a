// The headers of Parquet's hybrid of run-length encoding and bit packing.
//
//   varint(count << 1)       then one value, in whole bytes
//   varint(groups << 1 | 1)  then groups of eight values, packed from the lowest bit up
#pragma once

#include <optional>

#include "base/bytes.h"

namespace pleat::scan {

inline constexpr u32 kMaxBitWidth = 32;

// A place in the runs, from which decoding can go on.
struct Cursor {
  u32 offset = 0;  // of a run's header
  u32 done = 0;    // values of that run

  bool operator==(const Cursor&) const = default;
};

struct Runs {
  Bytes data;
  u32 bit_width;
  Cursor start = {};
};

struct Run {
  u64 count;
  bool is_packed;
  bool is_cut;  // some writers leave out the padding of the last group
  u32 value;    // if it is not packed
  size_t body;
  size_t end;
};

// Empty if the run is malformed or the data has ended.
[[gnu::always_inline]] inline std::optional<Run> read_run(const Runs& runs, size_t offset) {
  const Bytes data = runs.data;
  u64 header = 0;
  for (u32 shift = 0;; shift += 7) {
    if (offset >= data.size() || shift > 28) return std::nullopt;
    const u8 byte = data[offset++];
    header |= u64{byte & 0x7FU} << shift;
    if (byte < 0x80) break;
  }
  const size_t left = data.size() - offset;
  if ((header & 1) != 0) {
    const u64 size = (header >> 1) * runs.bit_width;
    if (size > left) return Run{left * 8 / runs.bit_width, true, true, 0, offset, data.size()};
    return Run{(header >> 1) * 8, true, false, 0, offset, offset + size};
  }
  const size_t size = (runs.bit_width + 7) / 8;
  if (size > left) return std::nullopt;
  u64 value = 0;
  for (size_t i = 0; i < size; ++i) value |= u64{data[offset + i]} << (8 * i);
  if (value >> runs.bit_width != 0) return std::nullopt;
  return Run{header >> 1, false, false, static_cast<u32>(value), offset, offset + size};
}

// Calls visit(run, first, count, row) for each stretch of the next `rows` values: `count` of them,
// from the run's value `first` on, belong at `row`. Returns where they end, unless the runs fail.
template <class Visit>
[[gnu::always_inline]] inline std::optional<Cursor> walk(const Runs& runs, size_t rows,
                                                         Visit visit) {
  Cursor at = runs.start;
  for (size_t row = 0; row < rows;) {
    const std::optional<Run> run = read_run(runs, at.offset);
    if (!run || at.done > run->count) return std::nullopt;
    const u64 left = run->count - at.done;
    const size_t count = left < rows - row ? left : rows - row;
    visit(*run, at.done, count, row);
    row += count;
    at = count == left ? Cursor{static_cast<u32>(run->end), 0}
                       : Cursor{at.offset, static_cast<u32>(at.done + count)};
  }
  return at;
}

}  // namespace pleat::scan
