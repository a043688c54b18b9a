#include "base/isa.h"

#include <gtest/gtest.h>

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace pleat::test {
namespace {

TEST(Isa, ACeilingLowersTheChoiceAndNeverRaisesIt) {
  const Isa best = supported_isas().back();
  EXPECT_EQ(choose_isa(Isa::kBaseline), Isa::kBaseline);
  for (const Isa ceiling : {Isa::kAvx512, Isa::kNeon}) EXPECT_EQ(choose_isa(ceiling), best);
#ifdef __x86_64__
  u32 ebx = 0;
  u32 ecx = 0;
  u32 other = 0;
  __get_cpuid_count(7, 0, &other, &ebx, &ecx, &other);
  const Isa under_avx512 = (ebx & bit_AVX2) != 0 ? Isa::kAvx2 : Isa::kBaseline;
  EXPECT_EQ(choose_isa(Isa::kAvx2), under_avx512);
  EXPECT_EQ(best, (ecx & bit_AVX512VBMI2) != 0 ? Isa::kAvx512 : under_avx512);
#endif
}

}  // namespace
}  // namespace pleat::test
