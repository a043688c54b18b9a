// The ranks of four letters make one code, which is packed as a column's are.

#include "encodings/text/alphabet.h"

#include "encodings/kernels/bit_packing.h"
#include "encodings/kernels/letters.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr u32 kLettersPerCode = 4;
constexpr u32 kEvenBytes = 0x00ff00ff;

// Room for some text, and for its codes in the same place.
u32* code_plane(Arena& arena, u32 code_count) {
  return arena.plane(code_count + kSlack / kLettersPerCode);
}

}  // namespace

Alphabet alphabet_of(Arena& kept, Bytes text) {
  const ByteTable occurs = occurring_bytes(text);
  return {bitmap_of_flags(kept, occurs.data(), occurs.size())};
}

void write_alphabet_text(Encoder& encoder, const Alphabet& alphabet, Bytes text) {
  write_bitmap(encoder, alphabet.letters);
  ByteTable ranks{};
  u32 rank = 0;
  u32 first = 0;
  u32 last = 0;
  for_each_row_with(alphabet.letters, true, [&](u32 letter) {
    if (rank == 0) first = letter;
    last = letter;
    ranks[letter] = static_cast<u8>(rank++);
  });

  const u32 count = ceil_div(text.size(), kLettersPerCode);
  const u32 width = alphabet.width();
  u32* codes = code_plane(encoder.scratch, count);
  u8* bytes = reinterpret_cast<u8*>(codes);
  translate(text, ranks, first, last, bytes);
  store(bytes + text.size(), u32{0});
  for_rows(count, [=](size_t i) {
    const u32 pairs = (codes[i] & kEvenBytes) | (codes[i] >> 8 & kEvenBytes) << width;
    codes[i] = (pairs & 0xffff) | pairs >> 16 << 2 * width;
  });
  pack(codes, count, {0, 0, kLettersPerCode * width},
       encoder.out.take(packed_size(count, kLettersPerCode * width)));
}

const u8* read_alphabet_text(Decoder& decoder, u32 size) {
  ByteTable letters{};
  const Alphabet alphabet{read_bitmap(decoder, letters.size())};
  size_t rank = 0;
  for_each_row_with(alphabet.letters, true,
                    [&](u32 letter) { letters[rank++] = static_cast<u8>(letter); });

  const u32 count = ceil_div(size, kLettersPerCode);
  const u32 width = alphabet.width();
  u32* codes = code_plane(decoder.scratch, count);
  unpack(decoder.in.take(packed_size(count, kLettersPerCode * width)), count,
         {0, 0, kLettersPerCode * width}, codes);
  const u32 last_rank = (1U << width) - 1;
  for_rows(count, [=, ranks = last_rank * 0x00010001, pair = (1U << 2 * width) - 1](size_t i) {
    const u32 pairs = (codes[i] & pair) | codes[i] >> 2 * width << 16;
    codes[i] = (pairs & ranks) | (pairs >> width & ranks) << 8;
  });
  u8* text = reinterpret_cast<u8*>(codes);
  translate({text, size}, letters, 0, last_rank, text);
  return text;
}

}  // namespace pleat::PLEAT_ISA
