// The column kernels of one instruction set. scalar.h specifies each.
//
// None reads or writes outside its operands, even if another thread changes them meanwhile.
#pragma once

#include <array>

#include "base/isa.h"
#include "scan/column_vector.h"
#include "scan/runs.h"

namespace pleat::scan {

// Java reads this as two longs.
struct Sum {
  u64 bits = 0;  // of a 64-bit integer, which wraps, or of a double
  u64 count = 0;

  bool operator==(const Sum&) const = default;
};

using SumsByKey = std::array<Sum, 256>;

struct Kernels {
  size_t (*count)(const u8* mask, size_t rows);
  void (*filter)(ColumnVector values, const u8* mask, ColumnVector out);
  void (*spread)(ColumnVector values, const u8* mask, ColumnVector out);
  void (*range)(ColumnVector values, i64 low, i64 high, u8* mask);
  void (*member)(ColumnVector values, ColumnVector keys, u8* mask);
  bool (*index)(ColumnVector dictionary, ColumnVector indexes, ColumnVector out);
  std::optional<Cursor> (*decode)(const Runs& runs, ColumnVector out);
  Sum (*sum)(ColumnVector values, const u8* validity);
  void (*sum_by_key)(const u8* keys, ColumnVector values, const u8* validity, SumsByKey& sums);
};

const Kernels& kernels_for(Isa isa);

}  // namespace pleat::scan
