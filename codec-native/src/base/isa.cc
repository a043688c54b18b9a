#include "base/isa.h"

#include <hwy/targets.h>

#include <array>

namespace pleat {

std::span<const Isa> supported_isas() {
#if HWY_ARCH_X86
  static constexpr std::array kIsas{Isa::kBaseline, Isa::kAvx2, Isa::kAvx512};
  static const i64 targets = hwy::SupportedTargets();
  const size_t count = (targets & HWY_AVX3_DL) != 0 ? 3 : (targets & HWY_AVX2) != 0 ? 2 : 1;
  return {kIsas.data(), count};
#else
  static constexpr std::array kIsas{Isa::kBaseline, Isa::kNeon};
  return kIsas;
#endif
}

Isa choose_isa(std::optional<Isa> ceiling) {
  const std::span<const Isa> isas = supported_isas();
  for (const Isa isa : isas) {
    if (isa == ceiling) return isa;
  }
  return isas.back();
}

}  // namespace pleat
