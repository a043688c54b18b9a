// xxHash32 of several blocks at once.
#pragma once

#include "codecs/lz4/kernels.h"

namespace pleat::PLEAT_ISA {

void hash_blocks(std::span<const Bytes> blocks, u32 seed, u32* hashes);

}  // namespace pleat::PLEAT_ISA
