// One instruction set's kernels, as column/kernels.h lists them.
#pragma once

#include "scan/kernels.h"

namespace pleat::PLEAT_LEVEL::columns {

using column::Column;

size_t count(const u8* mask, size_t rows);
void filter(Column values, const u8* mask, Column out);
void spread(Column values, const u8* mask, Column out);
void range(Column values, i64 low, i64 high, u8* mask);
void member(Column values, Column keys, u8* mask);
bool index(Column dictionary, Column indexes, Column out);
std::optional<column::Cursor> decode(const column::Runs& runs, Column out);
column::Sum sum(Column values, const u8* validity);
void sum_by_key(const u8* keys, Column values, const u8* validity, column::SumsByKey& sums);

extern const column::Kernels kKernels;

}  // namespace pleat::PLEAT_LEVEL::columns
