// One instruction set's kernels, as scan/kernels.h lists them.
#pragma once

#include "scan/kernels.h"

namespace pleat::PLEAT_ISA::scan_kernels {

using scan::ColumnVector;

size_t count(const u8* mask, size_t rows);
void filter(ColumnVector values, const u8* mask, ColumnVector out);
void spread(ColumnVector values, const u8* mask, ColumnVector out);
void range(ColumnVector values, i64 low, i64 high, u8* mask);
void member(ColumnVector values, ColumnVector keys, u8* mask);
bool index(ColumnVector dictionary, ColumnVector indexes, ColumnVector out);
std::optional<scan::Cursor> decode(const scan::Runs& runs, ColumnVector out);
scan::Sum sum(ColumnVector values, const u8* validity);
void sum_by_key(const u8* keys, ColumnVector values, const u8* validity, scan::SumsByKey& sums);

extern const scan::Kernels kKernels;

}  // namespace pleat::PLEAT_ISA::scan_kernels
