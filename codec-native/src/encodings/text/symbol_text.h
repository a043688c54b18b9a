// Text as symbols, in a block.
#pragma once

#include "encodings/state/decoder.h"
#include "encodings/state/encoder.h"
#include "encodings/text/symbol_table.h"

namespace pleat::PLEAT_ISA {

// About how many bytes write_symbol_text takes.
size_t stored_size(const SymbolText& text);

void write_symbol_text(Encoder& encoder, const SymbolText& text);

// Returns `size` bytes, which kSlack bytes follow.
const u8* read_symbol_text(Decoder& decoder, u32 size);

}  // namespace pleat::PLEAT_ISA
