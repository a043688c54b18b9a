#include "core/level.h"

#include <hwy/targets.h>

#include <array>

namespace pleat {

namespace baseline {
extern const Level kLevel;
}
namespace avx2 {
extern const Level kLevel;
}
namespace neon {
extern const Level kLevel;
}

std::span<const Level* const> supported_levels() {
#if HWY_ARCH_X86
  static constexpr std::array kLevels{&baseline::kLevel, &avx2::kLevel};
  static const size_t count = (hwy::SupportedTargets() & HWY_AVX2) != 0 ? 2 : 1;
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
