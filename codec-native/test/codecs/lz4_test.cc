// Every variant of the LZ4 decoder on every instruction set, against liblz4 and against guard
// pages.

#include <gtest/gtest.h>
#include <lz4.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "codecs/lz4/codec.h"
#include "support/guarded_memory.h"
#include "support/random_tables.h"

namespace pleat::test {
namespace {

constexpr size_t kMaxRawSize = 100'000;

// A block that is made of sequences directly, so that it has lengths and offsets which liblz4's
// encoder would seldom choose. `raw` starts with `history` bytes that the block may refer to.
struct Sample {
  Buffer data;
  Buffer raw;
  u32 history = 0;

  [[nodiscard]] size_t size() const { return raw.size() - history; }

  void add_length(size_t length) {
    if (length < 15) return;
    data.insert(data.end(), (length - 15) / 255, 255);
    data.push_back((length - 15) % 255);
  }

  void add_literals(const Buffer& literals, size_t match_code) {
    data.push_back(std::min<size_t>(literals.size(), 15) << 4 | std::min<size_t>(match_code, 15));
    add_length(literals.size());
    append(data, literals);
    append(raw, literals);
  }

  void add_sequence(const Buffer& literals, size_t offset, size_t length) {
    add_literals(literals, length - 4);
    data.push_back(offset);
    data.push_back(offset >> 8);
    add_length(length - 4);
    const bool valid = offset != 0 && offset <= raw.size();
    for (size_t i = 0; i < length; ++i) raw.push_back(valid ? raw[raw.size() - offset] : 0);
  }
};

Sample random_sample(Random& random, bool linked = false) {
  Sample sample;
  if (linked) sample.raw = random.bytes(random.below(300));
  sample.history = sample.raw.size();
  const size_t size = random.below(u64{2} << random.below(14));
  const auto some = [&](u64 usual) { return random.below(random.one_in(40) ? usual * 70 : usual); };
  const u64 literals = 1 + (u64{1} << random.below(6));
  const u64 lengths = 2 << random.below(7);
  const u64 offsets = 2 << random.below(9);
  while (sample.size() < size) {
    const size_t count = some(literals) + (sample.raw.empty() ? 1 : 0);
    const size_t offset = std::min<size_t>(1 + some(offsets), sample.raw.size() + count);
    sample.add_sequence(random.bytes(count), offset, 4 + some(lengths));
  }
  // The format keeps matches this far from the end.
  sample.add_literals(random.bytes((size == 0 ? 0 : 12) + some(literals)), 0);
  return sample;
}

std::optional<Buffer> decode_with_liblz4(const Sample& sample, size_t room) {
  Buffer out(room + 1);
  const int size = LZ4_decompress_safe_usingDict(
      reinterpret_cast<const char*>(sample.data.data()), reinterpret_cast<char*>(out.data()),
      static_cast<int>(sample.data.size()), static_cast<int>(room),
      reinterpret_cast<const char*>(sample.raw.data()), static_cast<int>(sample.history));
  if (size < 0) return std::nullopt;
  out.resize(size);
  return out;
}

// The memory of one decoding.
class Bench {
 public:
  lz4::Decoding decoding(const Sample& sample, size_t room, u8 stale = 0xEE) {
    const MutableBytes all = target_.take(sample.history + std::min(room, kMaxRawSize));
    std::ranges::fill(all, stale);
    std::copy_n(sample.raw.begin(), sample.history, all.begin());
    return {source_.copy(sample.data), all.subspan(sample.history), sample.history};
  }

 private:
  GuardedMemory source_;
  GuardedMemory target_;
};

std::optional<Buffer> result_of(const lz4::Decoding& decoding) {
  if (decoding.status != Status::kOk) return std::nullopt;
  return Buffer(decoding.out.begin(), decoding.out.begin() + decoding.size);
}

class Lz4 : public testing::Test {
 protected:
  // Decodes with every variant, alone and as either of a pair, and returns what they agree on.
  std::optional<Buffer> decode(const Sample& sample, size_t room) {
    lz4::Decoding decoding = one_.decoding(sample, room);
    lz4::kernels_for(Isa::kBaseline).variants[0].decode(decoding);
    const std::optional<Buffer> expected = result_of(decoding);
    u8 stale = 0;
    for (const Isa isa : supported_isas()) {
      for (const lz4::Variant& variant : lz4::kernels_for(isa).variants) {
        decoding = one_.decoding(sample, room, ++stale);
        variant.decode(decoding);
        EXPECT_EQ(result_of(decoding), expected);

        decoding = one_.decoding(sample, room, ++stale);
        lz4::Decoding other = two_.decoding(partner_, partner_.size());
        if (++pairs_ % 5 < 2) {
          variant.decode_pair(decoding, other);
        } else {
          variant.decode_pair(other, decoding);
        }
        EXPECT_EQ(result_of(decoding), expected);
        EXPECT_EQ(result_of(other), partner_.raw);
      }
    }
    return expected;
  }

  Random random_{1};
  Sample partner_ = random_sample(random_);

 private:
  Bench one_;
  Bench two_;
  size_t pairs_ = 0;
};

TEST_F(Lz4, GeneratedBlocksDecodeAsWithLiblz4) {
  for (size_t round = 0; round < 1500 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    partner_ = random_sample(random_);
    const Sample sample = random_sample(random_, round % 4 == 0);
    const size_t room = sample.size() + (round % 3 == 0 ? random_.below(400) : 0);
    const std::optional<Buffer> expected = decode_with_liblz4(sample, room);
    ASSERT_TRUE(expected.has_value());
    EXPECT_EQ(decode(sample, room), expected);
  }
}

TEST_F(Lz4, EveryShortOffsetMeetsEveryShortLength) {
  for (size_t offset = 1; offset <= 70 && !HasFailure(); ++offset) {
    Sample sample;
    sample.add_sequence(random_.bytes(offset), offset, 4);
    for (size_t length = 4; length <= 140; ++length) {
      sample.add_sequence(random_.bytes(length % 17), offset, length);
    }
    sample.add_sequence(random_.bytes(offset), offset, 5000);
    sample.add_literals(random_.bytes(400), 0);
    EXPECT_EQ(decode(sample, sample.size()), sample.raw) << "offset " << offset;
  }
}

// The limits of the fast loops are tightest when every sequence moves as far as one can.
TEST_F(Lz4, TheLongestUncheckedSequencesStayInsideAtEveryDistanceFromTheEnds) {
  for (const size_t length : {16, 18, 19, 97}) {
    Sample sample;
    sample.add_sequence(random_.bytes(70), 70, 4);
    for (size_t i = 0; i < 12; ++i) sample.add_sequence(random_.bytes(14), 70, length);
    sample.add_literals(random_.bytes(200), 0);
    for (size_t room = 0; room < sample.size(); ++room) EXPECT_FALSE(decode(sample, room));
    while (!sample.data.empty()) {
      sample.data.pop_back();
      const std::optional<Buffer> start = decode(sample, sample.size());
      EXPECT_TRUE(!start || std::ranges::equal(*start, Bytes(sample.raw).first(start->size())));
    }
  }
}

TEST_F(Lz4, AnOffsetOfZeroOrBeforeTheStartIsRefusedWhereverItStands) {
  for (size_t before = 0; before < 12; ++before) {
    for (const size_t length : {4, 16, 18, 40, 300}) {
      for (size_t kind = 0; kind < 8; ++kind) {
        Sample sample;
        sample.raw = random_.bytes(kind % 2 * 100);
        sample.history = sample.raw.size();
        for (size_t i = 0; i < before; ++i) sample.add_sequence(random_.bytes(8), 8, 8);
        sample.add_sequence(random_.bytes(3), kind / 2 % 2 == 0 ? 0 : sample.raw.size() + 4,
                            length);
        sample.add_literals(random_.bytes(kind < 4 ? 12 : 500), 0);
        EXPECT_FALSE(decode(sample, sample.size()));
      }
    }
  }
}

// Each variant runs over other stale bytes, so they agree only if none reaches the output.
TEST_F(Lz4, DamageIsRefusedOrDecodedAlikeByAll) {
  size_t refused = 0;
  for (size_t round = 0; round < 2500 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Sample sample = random_sample(random_, round % 4 == 0);
    for (size_t hits = 1 + random_.below(3); hits != 0; --hits) {
      const size_t at = random_.below(sample.data.size());
      const size_t run = std::min<size_t>(1 + random_.below(3), sample.data.size() - at);
      std::fill_n(&sample.data[at], run, random_.one_in(2) ? -random_.below(2) : random_.word());
    }
    const size_t room = sample.size() + random_.below(100);
    const std::optional<Buffer> decoded = decode(sample, room);
    const std::optional<Buffer> reference = decode_with_liblz4(sample, room);
    // liblz4 lets an offset of 0 pass, and some matches that are too near the end.
    EXPECT_TRUE(!decoded || decoded == reference);
    refused += decoded ? 0 : 1;
  }
  EXPECT_GT(refused, 500);
}

TEST(Lz4Codec, ItsOwnBlocksDecodeWhileItLearns) {
  Random random(2);
  const auto codec = std::make_unique<lz4::Codec>();
  for (size_t round = 0; round < 30; ++round) {
    std::array<Buffer, 3> raws;
    std::array<Buffer, 3> blocks;
    std::array<Buffer, 3> outs;
    std::array<lz4::Decoding, 3> decodings;
    for (size_t i = 0; i < decodings.size(); ++i) {
      raws[i] = random_stream(round % 3 + 1, random.below(40'000));
      blocks[i].resize(LZ4_compressBound(static_cast<int>(raws[i].size())));
      blocks[i].resize(codec->compress(raws[i], blocks[i]));
      outs[i].resize(raws[i].size());
      decodings[i] = {blocks[i], outs[i]};
    }
    codec->decompress(lz4::kernels_for(choose_isa()), decodings);
    for (size_t i = 0; i < decodings.size(); ++i) EXPECT_EQ(result_of(decodings[i]), raws[i]);
  }
}

TEST(Lz4Hash, BlocksOfAnyLengthsSideBySideHashAsTheyDoAlone) {
  Random random(3);
  std::array<GuardedMemory, lz4::kHashedAtOnce> memory;
  for (size_t round = 0; round < 2000; ++round) {
    const auto seed = static_cast<u32>(random.word());
    std::vector<Bytes> blocks;
    std::vector<u32> expected;
    for (size_t i = random.below(memory.size() + 1); i != 0; --i) {
      blocks.push_back(memory[i - 1].copy(random.bytes(random.below(u64{2} << random.below(10)))));
      expected.push_back(XXH32(blocks.back().data(), blocks.back().size(), seed));
    }
    for (const Isa isa : supported_isas()) {
      std::vector<u32> hashes(blocks.size());
      lz4::kernels_for(isa).hash(blocks, seed, hashes.data());
      ASSERT_EQ(hashes, expected) << "round " << round;
    }
  }
}

}  // namespace
}  // namespace pleat::test
