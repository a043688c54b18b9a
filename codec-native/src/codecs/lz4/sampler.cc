#include "codecs/lz4/sampler.h"

#include <algorithm>
#include <cmath>

namespace pleat::lz4 {
namespace {

// What is believed before any timing. Plain copies of 32 bytes are seldom far from the best, and
// copies of 8 bytes seldom are the best.
constexpr std::array<float, Sampler::kMaxChoices> kFirstMeans{0.14F, 0.14F, 0.03F, 0.03F,
                                                              0,     0.02F, 0.03F};
constexpr float kFirstVariance = 0.06F * 0.06F;

// How much the difference of two timings varies by chance.
constexpr float kNoise = 0.08F * 0.08F;
// A greater surprise than this is an interrupt or a cold cache, and counts as this.
constexpr float kMaxSurprise = 0.2F;
// Added to each variance with every block, so that a loser is tried again when the data may differ.
// The second part keeps one that is far behind from being forgotten.
constexpr float kDrift = 1e-5F;
constexpr float kDriftPerLag = 3e-4F;

// Near enough to normal, with a deviation of 1: the sum of three fields of 10 random bits.
float draw_deviate(std::minstd_rand& random) {
  const auto bits = static_cast<u32>(random());
  const u32 sum = (bits & 1023) + (bits >> 10 & 1023) + (bits >> 20 & 1023);
  return (static_cast<float>(sum) - 1534.5F) / 512;
}

}  // namespace

Sampler::Sampler() : best_(std::ranges::min_element(kFirstMeans) - kFirstMeans.begin()) {
  for (size_t i = 0; i < kMaxChoices; ++i) beliefs_[i] = {kFirstMeans[i], kFirstVariance};
}

size_t Sampler::draw(size_t choices, std::minstd_rand& random) const {
  std::array<float, kMaxChoices> draws{};
  std::ranges::transform(beliefs_, draws.begin(), [&](const Belief& belief) {
    return belief.mean + std::sqrt(belief.variance) * draw_deviate(random);
  });
  return std::min_element(draws.begin(), draws.begin() + choices) - draws.begin();
}

void Sampler::record(size_t variant, float time_per_byte) {
  const float timing = std::log(time_per_byte);
  if (last_variant_ != kMaxChoices && last_variant_ != variant) {
    // Kalman's update: the less that is known of a variant, the more of the surprise is its own.
    Belief& now = beliefs_[variant];
    Belief& before = beliefs_[last_variant_];
    const float surprise =
        std::clamp((timing - last_timing_) - (now.mean - before.mean), -kMaxSurprise, kMaxSurprise);
    const float total = now.variance + before.variance + kNoise;
    now.mean += surprise * now.variance / total;
    before.mean -= surprise * before.variance / total;
    now.variance *= 1 - now.variance / total;
    before.variance *= 1 - before.variance / total;
    // Of those that have run, so that a choice which the caller lacks is never the best.
    if (now.mean < beliefs_[best_].mean) best_ = variant;
    if (before.mean < beliefs_[best_].mean) best_ = last_variant_;
  }
  // The best is the measure of the others, so only theirs drift.
  for (size_t i = 0; i < kMaxChoices; ++i) {
    const float lag = beliefs_[i].mean - beliefs_[best_].mean;
    if (i != best_) beliefs_[i].variance += kDrift + kDriftPerLag * lag * lag;
  }
  last_timing_ = timing;
  last_variant_ = variant;
}

}  // namespace pleat::lz4
