#pragma once

#include <array>
#include <thread>

namespace pleat::test {

inline constexpr size_t kThreads = 4;

// Runs work(0) to work(kThreads - 1) at once, and waits for them.
template <class Work>
void in_threads(Work work) {
  std::array<std::thread, kThreads> threads;
  for (size_t i = 0; i < kThreads; ++i) threads[i] = std::thread(work, i);
  for (std::thread& thread : threads) thread.join();
}

}  // namespace pleat::test
