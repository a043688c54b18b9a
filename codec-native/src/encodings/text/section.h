// Bytes within a row block that the general compressor may have had:
//
//   size | method | stored size | data
//
// All but the size is left out if that is 0, and the stored size if the method is "stored".
#pragma once

#include "encodings/state/decoder.h"
#include "encodings/state/encoder.h"

namespace pleat::PLEAT_ISA {

void write_section(const Encoder& encoder, Writer& out, Bytes bytes, bool compress);

// The result lies in the input or the scratch arena, and kSlack bytes follow it.
Bytes read_section(Decoder& decoder, u32 max_size);

}  // namespace pleat::PLEAT_ISA
