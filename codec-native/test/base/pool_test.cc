#include "base/pool.h"

#include <gtest/gtest.h>

#include <stdexcept>
#include <thread>

#include "support/threads.h"

namespace pleat::test {
namespace {

TEST(Pool, NoTwoThreadsHoldOneObjectEvenWithMoreThreadsThanSlots) {
  // Not atomic, so that the thread sanitizer sees whether one lease comes before the next.
  Pool<int, 2> pool;
  std::atomic<int> shared{0};
  in_threads([&](size_t /*thread*/) {
    for (int turn = 0; turn < 2000; ++turn) {
      const int others = pool.with_lease([](int& holders) {
        const int before = holders++;
        std::this_thread::yield();
        --holders;
        return before;
      });
      shared.fetch_add(others, std::memory_order_relaxed);
    }
  });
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

struct Counted {
  static inline std::atomic<int> alive{0};

  Counted() { ++alive; }
  Counted(const Counted&) = delete;
  Counted& operator=(const Counted&) = delete;
  ~Counted() { --alive; }
};

TEST(Pool, WhatABurstNeededIsFreedWhenItsLastCallEnds) {
  constexpr int kKept = 2;
  Pool<Counted, 64, kKept> pool;
  const auto nest = [&](auto& self, int depth) -> int {
    if (depth == 0) return Counted::alive;
    return pool.with_lease([&](Counted& /*object*/) { return self(self, depth - 1); });
  };
  EXPECT_EQ(nest(nest, 20), 20);
  EXPECT_EQ(Counted::alive, kKept);

  in_threads([&](size_t /*thread*/) {
    for (int turn = 0; turn < 500; ++turn) nest(nest, turn % 5);
  });
  nest(nest, 1);
  EXPECT_EQ(Counted::alive, kKept);
}

}  // namespace
}  // namespace pleat::test
