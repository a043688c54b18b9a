#include "base/isa.h"

#include <hwy/targets.h>

#include <array>

namespace pleat {

namespace baseline {
extern const Level kLevel;
}
namespace avx2 {
extern const Level kLevel;
}
namespace avx512::scan_kernels {
extern const scan::Kernels kKernels;
}
namespace neon {
extern const Level kLevel;
}

std::span<const Level* const> supported_levels() {
#if HWY_ARCH_X86
  static const Level avx512{Cpu::kAvx512, avx2::kLevel.xxh3, avx2::kLevel.make_row_codec,
                            avx2::kLevel.lz4, avx512::scan_kernels::kKernels};
  static constexpr std::array kLevels{&baseline::kLevel, &avx2::kLevel, &avx512};
  static const i64 targets = hwy::SupportedTargets();
  const size_t count = (targets & HWY_AVX3_DL) != 0 ? 3 : (targets & HWY_AVX2) != 0 ? 2 : 1;
  return {kLevels.data(), count};
#else
  static constexpr std::array kLevels{&baseline::kLevel, &neon::kLevel};
  return kLevels;
#endif
}

const Level& choose_level(std::optional<Cpu> ceiling) {
  const auto levels = supported_levels();
  for (const Level* level : levels) {
    if (level->cpu == ceiling) return *level;
  }
  return *levels.back();
}

}  // namespace pleat
