// Writes Parquet's runs a bit at a time, as its specification describes them.
#pragma once

#include <random>
#include <vector>

#include "scan/column_vector.h"

namespace pleat::test {

struct WrittenRuns {
  std::vector<u8> bytes;
  std::vector<u64> values;
};

// At least `rows` values, in short and long runs of both kinds.
inline WrittenRuns write_runs(u32 bit_width, size_t rows, u64 seed) {
  std::mt19937_64 random(seed);
  WrittenRuns runs;
  while (runs.values.size() < rows) {
    const bool is_packed = random() % 3 != 0;
    const u64 count = 1 + random() % (random() % 4 == 0 ? 200 : 5);
    u64 header = count << 1 | (is_packed ? 1 : 0);
    for (; header >= 0x80; header >>= 7) runs.bytes.push_back(header | 0x80);
    runs.bytes.push_back(header);
    for (size_t i = 0, bit = 0; i < (is_packed ? 8 * count : 1); ++i) {
      const u64 value = random() & ((u64{1} << bit_width) - 1);
      runs.values.insert(runs.values.end(), is_packed ? 1 : count, value);
      for (u32 place = 0; place < bit_width; ++place, ++bit) {
        if (bit % 8 == 0) runs.bytes.push_back(0);
        runs.bytes.back() |= (value >> place & 1) << (bit % 8);
      }
    }
  }
  return runs;
}

inline std::vector<u64> values_of(scan::ColumnVector column) {
  std::vector<u64> values(column.rows);
  for (size_t row = 0; row < column.rows; ++row) {
    std::memcpy(&values[row], column.data + row * column.width(), column.width());
  }
  return values;
}

}  // namespace pleat::test
