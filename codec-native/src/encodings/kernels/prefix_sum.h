// Running totals, which wrap around.
#pragma once

#include "encodings/kernels/planes.h"

namespace pleat::PLEAT_LEVEL {

// out[row] = start + the sum of the values before that row, for the rows 0 to `count`, which is
// one more than `lane` has. `out` is a lane for `count`, and not `lane` itself.
void prefix_sum(const u32* lane, u32 count, u32 start, u32* out);

namespace scalar {

inline void prefix_sum(const u32* lane, u32 count, u32 start, u32* out) {
  out[0] = start;
  for (size_t row = 0; row < count; ++row) out[row + 1] = out[row] + lane[row];
}

}  // namespace scalar
}  // namespace pleat::PLEAT_LEVEL
