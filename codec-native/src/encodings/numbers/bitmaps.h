// Makes bitmaps, writes them and reads them.
#pragma once

#include "encodings/state/decoder.h"
#include "encodings/state/encoder.h"

namespace pleat::PLEAT_ISA {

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

}  // namespace pleat::PLEAT_ISA
