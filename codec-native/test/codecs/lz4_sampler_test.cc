// The sampler on made-up timings, so that nothing here depends on a clock.

#include <gtest/gtest.h>

#include <cmath>

#include "codecs/lz4/sampler.h"

namespace pleat::lz4 {
namespace {

using Costs = std::array<float, kVariantCount>;

class Simulation {
 public:
  explicit Simulation(u32 seed) : random_(seed), world_(seed) {}

  // Returns the mean cost of the variants that were chosen. The machine's speed comes and goes by
  // more than they differ, timings are noisy, and now and then one is interrupted.
  float run(const Costs& costs, size_t blocks) {
    float total = 0;
    for (size_t block = 0; block < blocks; ++block) {
      if (world_() % 50 == 0) load_ = 1 + uniform();
      const float noise = (0.9F + 0.2F * uniform()) * (world_() % 100 == 0 ? 50.0F : 1.0F);
      const size_t variant = sampler.draw(kVariantCount, random_);
      sampler.record(variant, costs[variant] * load_ * noise);
      total += costs[variant];
    }
    return total / static_cast<float>(blocks);
  }

  Sampler sampler;

 private:
  float uniform() { return static_cast<float>(world_() % 1000) / 1000; }

  std::minstd_rand random_;
  std::mt19937 world_;
  float load_ = 1;
};

Costs with_fastest(size_t variant) {
  Costs costs{1.6F, 1.4F, 1.2F, 1.3F, 1.2F, 1.5F};
  costs[variant] = 1;
  return costs;
}

TEST(Sampler, FindsTheFastestVariantAndThenSeldomLeavesIt) {
  for (size_t fastest = 0; fastest < kVariantCount; ++fastest) {
    Simulation simulation(fastest + 1);
    simulation.run(with_fastest(fastest), 1000);

    EXPECT_LT(simulation.run(with_fastest(fastest), 5000), 1.02) << fastest;
    EXPECT_EQ(simulation.sampler.best(), fastest);
  }
}

TEST(Sampler, FollowsTheDataWhenItChanges) {
  for (size_t fastest = 1; fastest < kVariantCount; ++fastest) {
    Simulation simulation(fastest);
    simulation.run(with_fastest(0), 50'000);
    simulation.run(with_fastest(fastest), 4000);

    EXPECT_EQ(simulation.sampler.best(), fastest);
  }
}

}  // namespace
}  // namespace pleat::lz4
