#include "format/kernels.h"

namespace pleat {

namespace baseline {
extern const BlockKernels kBlockKernels;
}
namespace avx2 {
extern const BlockKernels kBlockKernels;
}
namespace neon {
extern const BlockKernels kBlockKernels;
}

const BlockKernels& block_kernels_for(Isa isa) {
  if (isa == Isa::kBaseline) return baseline::kBlockKernels;
#ifdef __x86_64__
  return avx2::kBlockKernels;
#else
  return neon::kBlockKernels;
#endif
}

}  // namespace pleat
