// Finds the fastest variant of the decoder by Thompson sampling: each variant has a belief about
// its time per byte, a normal distribution; for each block one number is drawn from each, and the
// variant with the lowest runs and is timed.
//
// Time per byte varies more with the data and the machine's load than with the variant. So a timing
// counts only against the one before it, which had much the same of both, and beliefs are about
// logarithms, where such a ratio is a difference.
#pragma once

#include <array>
#include <random>

#include "codecs/lz4/kernels.h"

namespace pleat::lz4 {

// What one thread knows about one kind of block.
class Sampler {
 public:
  // One more choice than there are variants, which only some callers have.
  static constexpr size_t kMaxChoices = kVariantCount + 1;

  Sampler();

  // The variant that seems fastest, for a block that is too small to be timed.
  [[nodiscard]] size_t best() const { return best_; }

  // Which of the first `choices` to run and time next.
  size_t draw(size_t choices, std::minstd_rand& random) const;

  void record(size_t variant, float time_per_byte);

 private:
  struct Belief {
    float mean;
    float variance;
  };

  std::array<Belief, kMaxChoices> beliefs_;
  float last_timing_ = 0;
  u8 last_variant_ = kMaxChoices;
  u8 best_;
};

}  // namespace pleat::lz4
