// Works on text by which bytes occur in it. Each may read and write kSlack bytes past the end.
#pragma once

#include <array>

#include "encodings/kernels/planes.h"

namespace pleat::PLEAT_ISA {

using ByteTable = std::array<u8, 256>;

// 1 for each byte that occurs, else 0.
ByteTable occurring_bytes(Bytes text);

// out[i] = table[text[i]], for a text whose bytes are all in first ... last. `out` may be the text.
void translate(Bytes text, const ByteTable& table, u32 first, u32 last, u8* out);

namespace scalar {

inline ByteTable occurring_bytes(Bytes text) {
  ByteTable occurs{};
  for (const u8 byte : text) occurs[byte] = 1;
  return occurs;
}

inline void translate(Bytes text, const ByteTable& table, u32 /*first*/, u32 /*last*/, u8* out) {
  for (const u8 byte : text) *out++ = table[byte];
}

}  // namespace scalar

}  // namespace pleat::PLEAT_ISA
