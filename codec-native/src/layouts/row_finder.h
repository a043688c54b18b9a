// Finds a chain of rows in bytes that may begin and end anywhere in a stream.
#pragma once

#include <optional>

#include "encodings/kernels/strings.h"
#include "encodings/state/arena.h"
#include "layouts/row_layout.h"

namespace pleat::PLEAT_ISA {

struct RowChain {
  RowLayout layout;
  // Where the first header starts, and where the last row ends.
  u32 start;
  u32 end;
  // Past their headers. In a key-value spill, each is a key and its value.
  Values rows;
};

// `block` is followed by kSlack bytes. The planes of the result lie in `arena`.
std::optional<RowChain> find_rows(Arena& arena, Bytes block);

}  // namespace pleat::PLEAT_ISA
