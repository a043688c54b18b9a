// A library on which scripts/lib/native-checks.sh tries the build's check of instructions. It is
// compiled with and without AVX2, and each macro adds a mistake.

[[gnu::noinline]] inline float square(float x) { return x * x; }

namespace pleat::avx2 {
float kernel(float x);
}

#ifdef __AVX2__

// Only AVX2 code calls this, so it may use AVX2 outside the namespace.
[[gnu::noinline]] inline float halve(float x) { return x / 2; }

float pleat::avx2::kernel(float x) {
#ifdef AVX512
  asm volatile("vpternlogd $0, %zmm31, %zmm31, %zmm31");
#endif
  return square(x) + halve(x);
}

#ifdef INITIALIZER
volatile float seed = 1;
[[gnu::used]] float at_load = seed * 3;
#endif

#else

using Kernel = float (*)(float);

[[gnu::visibility("default")]] Kernel choose(bool has_avx2) {
  return has_avx2 ? pleat::avx2::kernel : nullptr;
}

[[gnu::visibility("default")]] float portable(float x) {
#ifdef DIRECT_CALL
  x = pleat::avx2::kernel(x);
#endif
  return square(x) + 1;
}

#endif
