// One bit for each row: which are null, which end a run, which stand out.
#pragma once

#include "encodings/kernels/planes.h"

namespace pleat::PLEAT_ISA {

struct Bitmap {
  // Lowest bit first. Zeros follow the last row, up to a whole word.
  const u8* bits;
  u32 count;
  u32 marked;

  [[nodiscard]] u32 unmarked() const { return count - marked; }
  [[nodiscard]] bool is_marked(u32 row) const { return (bits[row / 8] >> row % 8 & 1) != 0; }
};

// Calls visit(row) for each row whose bit is `wanted`, in order.
template <class Visit>
void for_each_row_with(const Bitmap& bitmap, bool wanted, Visit visit) {
  for (u32 first = 0; first < bitmap.count; first += 64) {
    u64 word = load<u64>(bitmap.bits + first / 8) ^ (wanted ? 0 : ~u64{0});
    if (bitmap.count - first < 64) word &= (u64{1} << (bitmap.count - first)) - 1;
    for (; word != 0; word &= word - 1) visit(first + std::countr_zero(word));
  }
}

}  // namespace pleat::PLEAT_ISA
