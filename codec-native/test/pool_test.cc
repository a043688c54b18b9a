#include "core/pool.h"

#include <gtest/gtest.h>

#include <stdexcept>
#include <thread>
#include <vector>

namespace pleat {
namespace {

TEST(Pool, NoTwoThreadsHoldOneObjectEvenWithMoreThreadsThanSlots) {
  Pool<std::atomic<int>, 2> pool;
  std::atomic<int> shared{0};
  {
    std::vector<std::jthread> threads(4);
    for (std::jthread& thread : threads) {
      thread = std::jthread([&] {
        for (int turn = 0; turn < 2000; ++turn) {
          shared += pool.with_lease([](std::atomic<int>& holders) {
            const int others = holders++;
            std::this_thread::yield();
            --holders;
            return others;
          });
        }
      });
    }
  }
  EXPECT_EQ(shared, 0);
}

TEST(Pool, AThreadGetsItsObjectBackEvenAfterAnException) {
  Pool<int> pool;
  const auto count_and_throw = [](int& uses) -> int {
    ++uses;
    throw std::runtime_error("failed");
  };
  EXPECT_THROW(pool.with_lease(count_and_throw), std::runtime_error);
  EXPECT_EQ(pool.with_lease([](const int& uses) { return uses; }), 1);
}

}  // namespace
}  // namespace pleat
