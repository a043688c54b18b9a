#include "encodings/kernels/prefix_sum.h"

#include "encodings/kernels/simd.h"

namespace pleat::PLEAT_ISA {

void prefix_sum(const u32* plane, u32 count, u32 start, u32* out) {
  Vector before = splat(start);
  for (size_t row = 0; row <= count; row += kLanes) {
    const Vector values = load_vector(plane + row);
    // Sums within each 128-bit block, then the first block's total into the second.
    Vector sums = hn::Add(values, hn::ShiftLeftLanes<1>(k32, values));
    sums = hn::Add(sums, hn::ShiftLeftLanes<2>(k32, sums));
    if constexpr (kLanes == kGroup) {
      sums = hn::Add(sums, hn::ConcatLowerLower(k32, hn::Broadcast<3>(sums), hn::Zero(k32)));
    }
    store_vector(out + row, hn::Add(before, hn::Sub(sums, values)));
    before = hn::Add(before, hn::BroadcastLane<kLanes - 1>(sums));
  }
}

}  // namespace pleat::PLEAT_ISA
