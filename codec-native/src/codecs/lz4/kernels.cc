#include "codecs/lz4/kernels.h"

namespace pleat {

namespace baseline {
extern const lz4::Kernels kLz4Kernels;
}
namespace avx2 {
extern const lz4::Kernels kLz4Kernels;
}
namespace neon {
extern const lz4::Kernels kLz4Kernels;
}

const lz4::Kernels& lz4::kernels_for(Isa isa) {
  if (isa == Isa::kBaseline) return baseline::kLz4Kernels;
#ifdef __x86_64__
  return avx2::kLz4Kernels;
#else
  return neon::kLz4Kernels;
#endif
}

}  // namespace pleat
