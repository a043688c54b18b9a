// A column of numbers, in whichever encoding suits it.
#pragma once

#include "encodings/state/decoder.h"
#include "encodings/state/encoder.h"

namespace pleat::PLEAT_LEVEL {

void write_column(Encoder& encoder, const Column& column, Site site);

inline void write_lane(Encoder& encoder, const u32* lane, u32 count, Site site) {
  write_column(encoder, narrow(lane, count), site);
}

// The lanes lie in the scratch arena, or are the decoder's zeros.
Column read_column(Decoder& decoder, u32 count);

// Reads a column that must be narrow.
const u32* read_lane(Decoder& decoder, u32 count);

// The marked rows of a column, or the unmarked ones.
Column select_rows(Arena& arena, const Column& column, const Bitmap& bitmap, bool marked);

}  // namespace pleat::PLEAT_LEVEL
