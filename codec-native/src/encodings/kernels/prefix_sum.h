// Running totals, which wrap around.
#pragma once

#include "encodings/kernels/planes.h"

namespace pleat::PLEAT_ISA {

// out[row] = start + the sum of the values before that row, for the rows 0 to `count`, which is
// one more than `plane` has. `out` is a plane for `count`, and not `plane` itself.
void prefix_sum(const u32* plane, u32 count, u32 start, u32* out);

namespace scalar {

inline void prefix_sum(const u32* plane, u32 count, u32 start, u32* out) {
  out[0] = start;
  for (size_t row = 0; row < count; ++row) out[row + 1] = out[row] + plane[row];
}

}  // namespace scalar
}  // namespace pleat::PLEAT_ISA
