// xxHash32 keeps four 32-bit lanes, and each waits for a multiplication in every stripe of 16
// bytes. One block therefore gains nothing from vectors, but several side by side do. The library
// starts and ends each hash; only the run of stripes that the blocks have in common is done here.

#include "codecs/lz4/isa/hash.h"

#include <hwy/highway.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <limits>

namespace pleat::PLEAT_ISA {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr size_t kStripe = 16;
constexpr size_t kRotation = 13;

struct Running {
  XXH32_state_t state;
  Bytes rest;
};

// A stripe of each of two blocks, or of one where vectors have only 16 bytes.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_stripes(Tag tag, const u8* const* from, size_t at) {
  constexpr hn::FixedTag<u8, kStripe> kBytes;
  if constexpr (hn::MaxLanes(Tag()) * sizeof(u32) == kStripe) {
    return hn::BitCast(tag, hn::LoadU(kBytes, from[0] + at));
  } else {
    return hn::BitCast(tag, hn::Combine(hn::Repartition<u8, Tag>(), hn::LoadU(kBytes, from[1] + at),
                                        hn::LoadU(kBytes, from[0] + at)));
  }
}

// Takes `size` bytes, in whole stripes, from each of 2 to kCount blocks.
template <size_t kCount>
void advance(std::span<Running* const> blocks, size_t size) {
  constexpr hn::CappedTag<u32, 8> kLanes;
  constexpr size_t kPerVector = hn::MaxLanes(kLanes) / 4;
  std::array<const u8*, kCount> from{};
  std::array<u32, 4 * kCount> lanes{};
  for (size_t i = 0; i < kCount; ++i) {
    const Running& block = *blocks[std::min(i, blocks.size() - 1)];
    from[i] = block.rest.data();
    std::ranges::copy(block.state.acc, &lanes[4 * i]);
  }

  hn::Vec<decltype(kLanes)> sums[kCount / kPerVector];
  for (size_t i = 0; i < kCount; i += kPerVector) {
    sums[i / kPerVector] = hn::LoadU(kLanes, &lanes[4 * i]);
  }
  for (size_t at = 0; at < size; at += kStripe) {
    for (size_t i = 0; i < kCount; i += kPerVector) {
      auto& sum = sums[i / kPerVector];
      sum = hn::MulAdd(load_stripes(kLanes, &from[i], at), hn::Set(kLanes, XXH_PRIME32_2), sum);
      sum = hn::Mul(hn::RotateRight<32 - kRotation>(sum), hn::Set(kLanes, XXH_PRIME32_1));
    }
  }
  for (size_t i = 0; i < kCount; i += kPerVector) {
    hn::StoreU(sums[i / kPerVector], kLanes, &lanes[4 * i]);
  }

  for (size_t i = 0; i < blocks.size(); ++i) {
    Running& block = *blocks[i];
    std::copy_n(&lanes[4 * i], 4, block.state.acc);
    block.state.total_len_32 += size;
    block.state.large_len = 1;
    block.rest = block.rest.subspan(size);
  }
}

}  // namespace

void hash_blocks(std::span<const Bytes> blocks, u32 seed, u32* hashes) {
  std::array<Running, lz4::kHashedAtOnce> storage;
  const std::span all(storage.data(), blocks.size());
  for (size_t i = 0; i < all.size(); ++i) {
    XXH32_reset(&all[i].state, seed);
    all[i].rest = blocks[i];
  }
  while (true) {
    std::array<Running*, lz4::kHashedAtOnce> unfinished{};
    size_t count = 0;
    size_t common = std::numeric_limits<size_t>::max();
    for (Running& block : all) {
      if (block.rest.size() < kStripe) continue;
      unfinished[count++] = &block;
      common = std::min(common, block.rest.size() / kStripe * kStripe);
    }
    if (count < 2) break;
    (count == 2 ? advance<2> : advance<4>)({unfinished.data(), count}, common);
  }
  for (Running& block : all) {
    XXH32_update(&block.state, block.rest.data(), block.rest.size());
    *hashes++ = XXH32_digest(&block.state);
  }
}

}  // namespace pleat::PLEAT_ISA
