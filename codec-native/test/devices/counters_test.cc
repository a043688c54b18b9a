#include "devices/counters.h"

#include <gtest/gtest.h>

#include "support/threads.h"

namespace pleat::test {
namespace {

TEST(Counters, ThreadsLoseNoCountAndEachFallbackIsToldOnce) {
  constexpr u64 kTurns = 5000;
  constexpr int kStatus = 57;
  const auto counters = std::make_unique<Counters>();
  std::atomic<int> told = 0;
  in_threads([&](size_t /*thread*/) {
    for (u64 turn = 1; turn <= kTurns; ++turn) {
      counters->add(Engine::kSoftware, Direction::kCompress, {1, 10, 3, 7});
      counters->add(Engine::kQat, turn % 2 == 0 ? Fallback::kBusy : Fallback::kFailed, 1, kStatus);
      if (const auto news = counters->take_news()) {
        EXPECT_EQ(news->status, kStatus);
        told.fetch_add(1, kRelaxed);
      }
      if (turn % 500 == 0) {
        EXPECT_GE(counters->work(Engine::kSoftware, Direction::kCompress).blocks, turn);
      }
    }
  });
  EXPECT_EQ(counters->work(Engine::kSoftware, Direction::kCompress).raw_bytes,
            10 * kTurns * kThreads);
  EXPECT_EQ(counters->fallbacks(Engine::kQat, Fallback::kBusy), kTurns * kThreads / 2);
  EXPECT_EQ(told, 2);
}

}  // namespace
}  // namespace pleat::test
