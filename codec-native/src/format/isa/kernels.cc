#include "format/kernels.h"

#include <hwy/detect_targets.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "format/isa/row_block.h"

namespace pleat {

// Highway falls back in silence if one of the compiler's flags for an instruction set is missing.
namespace baseline {
[[maybe_unused]] constexpr i64 kTargets = ~i64{0};
}
namespace avx2 {
[[maybe_unused]] constexpr i64 kTargets = HWY_AVX2;
}
namespace neon {
[[maybe_unused]] constexpr i64 kTargets = HWY_ALL_NEON;
}
static_assert((HWY_STATIC_TARGET & PLEAT_ISA::kTargets) != 0);

namespace PLEAT_ISA {
namespace {

u64 xxh3(Bytes bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

}  // namespace

extern constinit const BlockKernels kBlockKernels{xxh3, make_row_codec};

}  // namespace PLEAT_ISA
}  // namespace pleat
