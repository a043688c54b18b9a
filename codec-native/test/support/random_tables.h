// Seeded tables of random schemas, whose columns are spread in the ways that real ones are.
#pragma once

#include <functional>
#include <random>
#include <string>

#include "support/unsafe_rows.h"

namespace pleat::test {

class Random {
 public:
  explicit Random(u64 seed) : engine_(seed) {}

  u64 word() { return engine_(); }
  u64 below(u64 limit) { return engine_() % limit; }
  bool one_in(u64 odds) { return below(odds) == 0; }
  std::string letters(std::string_view alphabet, size_t size);
  std::string sentence(size_t words);
  Buffer bytes(size_t size);

 private:
  std::mt19937_64 engine_;
};

// Makes a column's cell for a row.
using Generator = std::function<Cell(Random& random, u64 row)>;

Buffer record_of(const std::vector<Generator>& columns, Random& random, u64 row);

// Shuffled rows, to at least `size` bytes.
Buffer shuffle_of(const std::vector<Generator>& columns, size_t size, u64 seed = 1);

// A stream of at least `size` bytes. The seed picks the schema and the layout.
Buffer random_stream(u64 seed, size_t size);

}  // namespace pleat::test
