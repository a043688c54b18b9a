// Builds Spark's binary rows, arrays and maps, and the streams that hold them.
#pragma once

#include <string_view>
#include <vector>

#include "base/bytes.h"

namespace pleat::test {

using Buffer = std::vector<u8>;

// The value of a field or an element.
struct Cell {
  enum class Kind : u8 { kFixed, kVariable, kReserved };

  Kind kind = Kind::kFixed;
  bool is_null = false;
  u64 word = 0;
  Buffer bytes = {};
};

Cell number(u64 word);
Cell binary(Buffer bytes);
Cell text(std::string_view letters);
Cell wide_decimal(i128 unscaled);
Cell null_like(const Cell& cell);

Buffer record(const std::vector<Cell>& fields);
Buffer array(const std::vector<Cell>& elements, u32 element_size = 8);
Buffer map(const Buffer& keys, const Buffer& values);

void append(Buffer& to, Bytes bytes);
void append_shuffled(Buffer& stream, const Buffer& row);
void append_spilled(Buffer& stream, u64 prefix, const Buffer& row);
void append_spilled(Buffer& stream, u64 prefix, const Buffer& key, const Buffer& value);

}  // namespace pleat::test
