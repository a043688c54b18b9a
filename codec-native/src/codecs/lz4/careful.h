// The LZ4 block format, decoded with every bound checked and no byte written ahead. The fast loops
// leave it the end of each block, and whatever looks wrong.
//
//   sequence   token | more literal length | literals | offset: 2 bytes | more match length
//   token      literal length: 4 bits | match length - 4: 4 bits
//
// A length of 15 goes on in the bytes that follow, up to one that is not 255. The last sequence
// ends after its literals.
#pragma once

#include "codecs/lz4/kernels.h"

namespace pleat::lz4 {

inline constexpr size_t kMinMatch = 4;
inline constexpr size_t kLongLength = 15;
inline constexpr u8 kLengthGoesOn = 255;

// Copies `length` bytes from `offset` before `out`, which they may overlap. It keeps the caller's
// registers, so that a loop which seldom calls it need not spill them.
[[clang::preserve_most]] void copy_match_exactly(u8* out, size_t offset, size_t length);

// Decodes from the sequence at `in`, which belongs at `out`, and sets the result in `decoding`.
void finish_carefully(Decoding& decoding, const u8* in, u8* out);

}  // namespace pleat::lz4
