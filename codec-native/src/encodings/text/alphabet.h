// Text with few different bytes and no repeats, such as random ids or base64: each byte as its
// rank among those that occur, in as few bits as that takes.
#pragma once

#include "encodings/numbers/bitmaps.h"

namespace pleat::PLEAT_ISA {

struct Alphabet {
  // Which of the 256 bytes occur.
  Bitmap letters;

  [[nodiscard]] u32 width() const { return bits_of(std::max(letters.marked, 2U) - 1); }
  [[nodiscard]] size_t stored_size(size_t text_size) const {
    return (letters.count + text_size * width()) / 8;
  }
};

Alphabet alphabet_of(Arena& kept, Bytes text);

void write_alphabet_text(Encoder& encoder, const Alphabet& alphabet, Bytes text);

// Returns `size` bytes, which kSlack bytes follow.
const u8* read_alphabet_text(Decoder& decoder, u32 size);

}  // namespace pleat::PLEAT_ISA
