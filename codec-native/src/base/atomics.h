// Read-modify-write operations on the path of every block.
#pragma once

#include <atomic>

#ifdef __aarch64__
#include <sys/auxv.h>
#endif

namespace pleat {

// Atomic operations on a block's path name their order, because the default costs a barrier on
// AArch64.
inline constexpr auto kRelaxed = std::memory_order_relaxed;

#ifdef __aarch64__

template <class Work>
[[gnu::target("lse"), gnu::flatten]] auto with_lse(Work work) {
  return work();
}

// Returns work(), whose atomic operations are single instructions on a CPU that has LSE, and loops
// on an older one. -moutline-atomics would do that, but Zig's runtime never detects LSE.
template <class Work>
auto with_fastest_atomics(Work work) {
  static const bool has_lse = (getauxval(AT_HWCAP) & HWCAP_ATOMICS) != 0;
  return has_lse ? with_lse(work) : work();
}

#else

template <class Work>
auto with_fastest_atomics(Work work) {
  return work();
}

#endif

}  // namespace pleat
