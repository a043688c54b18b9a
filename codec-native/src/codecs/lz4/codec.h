// Bare LZ4 blocks: liblz4's encoder, and Pleat's decoder with its choice of a variant.
#pragma once

#include <lz4.h>

#include <optional>

#include "codecs/lz4/kernels.h"
#include "codecs/lz4/sampler.h"

namespace pleat::lz4 {

// A variant to force, or none for the one that has been fastest.
using ForcedVariant = std::optional<size_t>;

// About how many nanoseconds Codec::compress searched for the matches of a block that it wrote.
size_t search_work(Bytes block);

// One thread's state, so it learns without a lock.
class Codec {  // NOLINT(bugprone-random-generator-seed): the draws need no secrecy.
 public:
  // Returns the block's size, or 0 if it does not fit.
  size_t compress(Bytes raw, MutableBytes out);

  // Decodes independent blocks, in pairs as far as they go.
  void decompress(const Kernels& kernels, std::span<Decoding> decodings,
                  ForcedVariant choice = std::nullopt);

 private:
  // One thread may read many columns or files in turn. How well a block was compressed tells much
  // about its sequences, so each ratio up to 32 is a kind of its own.
  static constexpr size_t kKinds = 41;

  // These take one block or two.
  Sampler& sampler_for(std::span<const Decoding> decodings);
  void run_and_learn(const Kernels& kernels, std::span<Decoding> decodings);

  LZ4_stream_t encoder_{};
  std::array<std::array<Sampler, kKinds>, 2> samplers_;
  std::minstd_rand random_;
};

}  // namespace pleat::lz4
