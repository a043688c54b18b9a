#include "rows/text/alphabet.h"

#include "rows/kernels/bit_packing.h"

namespace pleat::PLEAT_LEVEL {
namespace {

using ByteTable = std::array<u8, 256>;

// Calls function.operator()<kWidth>(), so that its shifts are constants.
template <u32 kWidth = 1, class Function>
void with_width(u32 width, Function function) {
  if (width == kWidth) return function.template operator()<kWidth>();
  if constexpr (kWidth < 8) with_width<kWidth + 1>(width, function);
}

// Eight letters take kWidth bytes. Both work on whole groups.

template <u32 kWidth>
void pack_letters(const ByteTable& ranks, Bytes text, u8* packed) {
  for (size_t group = 0; group < text.size(); group += kGroup, packed += kWidth) {
    u64 codes = 0;
    for (size_t i = 0; i < kGroup; ++i) codes |= u64{ranks[text.data()[group + i]]} << i * kWidth;
    store(packed, codes);
  }
}

template <u32 kWidth>
void unpack_letters(const ByteTable& letters, const u8* packed, size_t size, u8* text) {
  for (size_t group = 0; group < size; group += kGroup, packed += kWidth) {
    const u64 codes = load<u64>(packed);
    for (size_t i = 0; i < kGroup; ++i)
      text[group + i] = letters[(codes >> i * kWidth) % (1U << kWidth)];
  }
}

}  // namespace

Alphabet alphabet_of(Arena& kept, Bytes text) {
  ByteTable occurs{};
#pragma GCC unroll 8
  for (const u8 byte : text) occurs[byte] = 1;
  return {bitmap_of_flags(kept, occurs.data(), occurs.size())};
}

void write_alphabet_text(Encoder& encoder, const Alphabet& alphabet, Bytes text) {
  write_bitmap(encoder, alphabet.letters);
  ByteTable ranks{};
  u8 rank = 0;
  for_each_row_with(alphabet.letters, true, [&](u32 letter) { ranks[letter] = rank++; });

  const size_t bits = text.size() * alphabet.width();
  u8* packed = encoder.out.take(packed_size(text.size(), alphabet.width()));
  with_width(alphabet.width(), [&]<u32 kWidth> { pack_letters<kWidth>(ranks, text, packed); });
  // What lay past the text must not show in the last byte.
  packed[bits / 8] &= (1U << bits % 8) - 1;
}

const u8* read_alphabet_text(Decoder& decoder, u32 size) {
  ByteTable letters{};
  const Alphabet alphabet{read_bitmap(decoder, letters.size())};
  size_t rank = 0;
  for_each_row_with(alphabet.letters, true,
                    [&](u32 letter) { letters[rank++] = static_cast<u8>(letter); });

  const u8* packed = decoder.in.take(packed_size(size, alphabet.width()));
  u8* text = decoder.scratch.bytes(size + kGroup);
  with_width(alphabet.width(),
             [&]<u32 kWidth> { unpack_letters<kWidth>(letters, packed, size, text); });
  return text;
}

}  // namespace pleat::PLEAT_LEVEL
