// A column of numbers, in whichever encoding suits it.
#pragma once

#include "encodings/numbers/bitmaps.h"
#include "encodings/numbers/grouping.h"

namespace pleat::PLEAT_ISA {

void write_column(Encoder& encoder, const Column& column, Site site);

inline void write_plane(Encoder& encoder, const u32* plane, u32 count, Site site) {
  write_column(encoder, narrow(plane, count), site);
}

// The planes lie in the scratch arena, or are the decoder's zeros.
Column read_column(Decoder& decoder, u32 count);

// Reads a column that must be narrow.
const u32* read_plane(Decoder& decoder, u32 count);

// The marked rows of a column, or the unmarked ones.
Column select_rows(Arena& arena, const Column& column, const Bitmap& bitmap, bool marked);

}  // namespace pleat::PLEAT_ISA
