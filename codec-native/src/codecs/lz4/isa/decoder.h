// The fast loops of the LZ4 decoder.
#pragma once

#include "codecs/lz4/kernels.h"

namespace pleat::PLEAT_ISA {

extern const lz4::Kernels kLz4Kernels;

}  // namespace pleat::PLEAT_ISA
