// The LZ4 decoder's variants and its checksum, whatever instruction set they were compiled for.
#pragma once

#include <array>

#include "base/isa.h"
#include "base/status.h"

namespace pleat::lz4 {

// One block to decode, and afterwards what became of it.
struct Decoding {
  Bytes data;
  MutableBytes out;  // all of it may be overwritten
  u32 history = 0;   // how many bytes before `out` a match may reach
  Status status = Status::kOk;
  u32 size = 0;
};

// Safe on any data: nothing outside `data`, `out` and the history is touched.
struct Variant {
  void (*decode)(Decoding& decoding);
  void (*decode_pair)(Decoding& first, Decoding& second);
};

// Copies of 8, 16 and 32 bytes, each without and with a shuffle. Java knows this order.
inline constexpr size_t kVariantCount = 6;
inline constexpr size_t kHashedAtOnce = 4;

struct Kernels {
  std::array<Variant, kVariantCount> variants;
  // Gives the xxHash32 of each of up to kHashedAtOnce blocks.
  void (*hash)(std::span<const Bytes> blocks, u32 seed, u32* hashes);
};

// With AVX-512 these are the kernels of AVX2.
const Kernels& kernels_for(Isa isa);

}  // namespace pleat::lz4
