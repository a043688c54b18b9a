// Defines one level's entry points. Like src/rows, it is compiled once for each level.

#include <hwy/detect_targets.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/isa.h"
#include "codecs/lz4/isa/decoder.h"
#include "format/isa/row_block.h"
#include "scan/isa/table.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr Cpu kCpu = HWY_STATIC_TARGET == HWY_AVX2             ? Cpu::kAvx2
                     : (HWY_STATIC_TARGET & HWY_ALL_NEON) != 0 ? Cpu::kNeon
                                                               : Cpu::kBaseline;

u64 xxh3(Bytes bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

}  // namespace

extern constinit const Level kLevel{kCpu, xxh3, make_row_codec, kLz4Kernels,
                                    scan_kernels::kKernels};

}  // namespace pleat::PLEAT_ISA
