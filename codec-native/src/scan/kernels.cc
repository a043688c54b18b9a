#include "scan/kernels.h"

namespace pleat {

namespace baseline::scan_kernels {
extern const scan::Kernels kKernels;
}
namespace avx2::scan_kernels {
extern const scan::Kernels kKernels;
}
namespace avx512::scan_kernels {
extern const scan::Kernels kKernels;
}
namespace neon::scan_kernels {
extern const scan::Kernels kKernels;
}

const scan::Kernels& scan::kernels_for(Isa isa) {
  if (isa == Isa::kBaseline) return baseline::scan_kernels::kKernels;
#ifdef __x86_64__
  return isa == Isa::kAvx512 ? avx512::scan_kernels::kKernels : avx2::scan_kernels::kKernels;
#else
  return neon::scan_kernels::kKernels;
#endif
}

}  // namespace pleat
