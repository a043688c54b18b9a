// One bit for each row: which are null, which end a run, which stand out.
#pragma once

#include <array>

#include "encodings/kernels/planes.h"

namespace pleat::PLEAT_ISA {

class Arena;
struct Decoder;
struct Encoder;

struct Bitmap {
  // Lowest bit first. Zeros follow the last row, up to a whole word.
  const u8* bits;
  u32 count;
  u32 marked;

  [[nodiscard]] u32 unmarked() const { return count - marked; }
  [[nodiscard]] bool is_marked(u32 row) const { return (bits[row / 8] >> row % 8 & 1) != 0; }
};

// The last few bitmaps of a block. Columns that go together are null together and change together,
// so a bitmap is often one byte that names an earlier one.
struct RecentBitmaps {
  static constexpr u32 kSize = 8;

  std::array<Bitmap, kSize> ring;
  u32 total;

  // 0 is the newest.
  [[nodiscard]] const Bitmap& at_age(u32 age) const { return ring[(total - 1 - age) % kSize]; }
  [[nodiscard]] u32 size() const { return std::min(total, kSize); }
  void add(const Bitmap& bitmap) { ring[total++ % kSize] = bitmap; }
};

// Room for the bits of `count` rows, to be filled and then given to finish_bitmap.
u8* start_bitmap(Arena& arena, u32 count);
u8* start_empty_bitmap(Arena& arena, u32 count);
inline void mark(u8* bits, u32 row) { bits[row / 8] |= 1U << row % 8; }

// Clears the bits past `count`, and counts the others.
Bitmap finish_bitmap(u8* bits, u32 count);

// From a byte of 0 or 1 for each row. They are read in whole groups.
Bitmap bitmap_of_flags(Arena& arena, const u8* flags, u32 count);

// About how many bits write_bitmap takes.
u32 bitmap_cost(u32 count, u32 marked);

// The bits must lie in the encoder's `kept` arena.
void write_bitmap(Encoder& encoder, const Bitmap& bitmap);
Bitmap read_bitmap(Decoder& decoder, u32 count);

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
