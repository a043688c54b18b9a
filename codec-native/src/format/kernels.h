// What the block codec needs from the code that is compiled once for each instruction set.
#pragma once

#include "base/isa.h"
#include "format/row_codec.h"

namespace pleat {

struct BlockKernels {
  u64 (*xxh3)(Bytes bytes);
  std::unique_ptr<RowCodec> (*make_row_codec)();
};

// With AVX-512 these are the kernels of AVX2.
const BlockKernels& block_kernels_for(Isa isa);

}  // namespace pleat
