// Software deflate against guard pages, since ISA-L's assembly is beyond the sanitizers. The Java
// tests compare its bytes with zlib's.

#include <gtest/gtest.h>

#include <algorithm>

#include "codecs/deflate/software.h"
#include "codecs/deflate/streaming_inflater.h"
#include "support/guarded_memory.h"
#include "support/random_tables.h"

namespace pleat::test {
namespace {

class Deflate : public testing::Test {
 protected:
  Buffer sample() {
    const size_t size = random_.below(u64{2} << random_.below(16));
    Buffer raw = random_.one_in(4) ? random_.bytes(size) : random_stream(random_.below(20), size);
    raw.resize(size);
    if (random_.one_in(8)) std::fill_n(raw.begin(), random_.below(size + 1), 0);
    return raw;
  }

  // Copies of earlier parts, from near, far and just beyond the window, with a few bytes between.
  Buffer echoes(size_t size) {
    Buffer raw = random_.bytes(1);
    const u64 letters = 2 << random_.below(8);
    const u64 lengths = 8 << random_.below(8);
    while (raw.size() < size) {
      const size_t wanted = random_.one_in(8) ? 32'768 - 3 + random_.below(7)
                                              : 1 + random_.below(u64{2} << random_.below(15));
      const size_t distance = std::min(wanted, raw.size());
      for (size_t n = random_.below(lengths); n != 0; --n) raw.push_back(*(raw.end() - distance));
      const size_t fresh = random_.below(random_.one_in(200) ? 2000 : 4);
      for (size_t n = 0; n < fresh; ++n) raw.push_back(random_.below(letters));
    }
    raw.resize(size);
    return raw;
  }

  // A column of a few values, of one width or of many, or a counter.
  Buffer column(size_t size) {
    const size_t width = random_.below(18);
    const bool counts = random_.one_in(4);
    std::vector<Buffer> values(1 + random_.below(u64{2} << random_.below(7)));
    for (Buffer& value : values) {
      value = random_.bytes(width != 0 ? 1 + random_.below(width) : random_.below(30));
      value.resize(width != 0 ? width : value.size() + 1);
    }
    Buffer raw = random_.bytes(random_.below(9));
    for (u64 row = 0; raw.size() < size; ++row) {
      Buffer& value = values[counts ? 0 : random_.below(values.size())];
      if (counts) std::memcpy(value.data(), &row, std::min(value.size(), sizeof(row)));
      append(raw, value);
    }
    raw.resize(size);
    return raw;
  }

  // Stretches of unlike data, so that each parser is chosen, and has to give way to another.
  Buffer patchwork(size_t size) {
    Buffer raw;
    while (raw.size() < size) {
      const size_t length = 1 + random_.below(1 + (2 * size >> random_.below(4)));
      switch (random_.below(8)) {
        case 0:
          raw.resize(raw.size() + length, random_.one_in(2) ? 0 : random_.word());
          break;
        case 1:
          append(raw, random_.bytes(length));
          break;
        case 2:
          append(raw, echoes(length));
          break;
        default:
          append(raw, column(length));
      }
    }
    raw.resize(size);
    return raw;
  }

  Buffer compress(int level, Bytes raw, bool last, size_t room, size_t history = 0) {
    const MutableBytes out = target_.take(room);
    return {out.data(), out.data() + codec_.compress(level, source_.copy(raw), last, out, history)};
  }

  // In parts of random sizes. Returns nothing unless the stream ends.
  std::optional<Buffer> inflate(Bytes stream) {
    const auto inflater = std::make_unique<StreamingInflater>();
    inflater->reset();
    Buffer raw;
    while (!inflater->finished()) {
      const Bytes part = stream.first(std::min<size_t>(stream.size(), 1 + random_.below(3000)));
      const MutableBytes out = target_.take(1 + random_.below(u64{2} << random_.below(17)));
      const Inflated result = inflater->inflate(source_.copy(part), out);
      const bool stuck = result.consumed == 0 && result.produced == 0 && !inflater->finished();
      if (result.status != Status::kOk || stuck) return std::nullopt;
      append(raw, out.first(result.produced));
      stream = stream.subspan(result.consumed);
    }
    return raw;
  }

  std::optional<Buffer> decompress(Bytes stream, size_t room) {
    const MutableBytes out = target_.take(room);
    const Inflated result = codec_.decompress(source_.copy(stream), out);
    if (result.status != Status::kOk) return std::nullopt;
    return Buffer(out.begin(), out.begin() + result.produced);
  }

  Random random_{1};

 private:
  SoftwareDeflate codec_;
  GuardedMemory source_;
  GuardedMemory target_;
};

TEST_F(Deflate, BothDecodersReadWhatEveryLevelWritesIntoAnyRoom) {
  for (int round = 0; round < 500; ++round) {
    SCOPED_TRACE(round);
    const int level = round % 2 == 0 ? kFastLevel : round / 2 % (kHighestLevel + 1);
    const Buffer raw = sample();
    const bool last = random_.one_in(2);
    Buffer stream = compress(level, raw, last, max_deflated_size(raw.size()));
    ASSERT_FALSE(stream.empty());
    const Buffer tight =
        compress(level, raw, last, stream.size() + 16 - random_.below(20) % (stream.size() + 1));
    if (!tight.empty()) stream = tight;
    if (!last) append(stream, Buffer{3, 0});

    ASSERT_EQ(decompress(stream, raw.size()), raw);
    ASSERT_EQ(inflate(stream), raw);
  }
}

// ISA-L's decoder shares no code with Pleat's parser or its copy of matches.
TEST_F(Deflate, MatchesOfEveryDistanceAndLengthSurviveUpToTheLastByte) {
  for (int round = 0; round < 600; ++round) {
    SCOPED_TRACE(round);
    const Buffer raw =
        echoes(round < 500 ? round : random_.below(round % 10 == 0 ? 700'000 : 90'000));
    const Buffer stream =
        compress(1 + round / 3 % kHighestLevel, raw, true, max_deflated_size(raw.size()));

    ASSERT_EQ(inflate(stream), raw);
    ASSERT_EQ(decompress(stream, raw.size()), raw);
  }
}

// The parser passes over places both where nothing matches and inside long matches.
TEST_F(Deflate, RandomBytesThatRepeatAreStoredOnce) {
  for (const size_t period : {700, 20'011, 32'768}) {
    const Buffer once = random_.bytes(period);
    Buffer raw;
    for (int copy = 0; copy < 8; ++copy) append(raw, once);

    for (const int level : {kFastLevel, 1, 6, 9}) {
      EXPECT_LT(compress(level, raw, true, raw.size()).size(), period * 5 / 4) << period;
    }
  }
}

TEST_F(Deflate, DamageThatBothDecodersAcceptGivesTheSameBytes) {
  size_t refused = 0;
  for (int round = 0; round < 300; ++round) {
    const Buffer raw = sample();
    const Buffer sound = compress(round % 2 * 7 - 1, raw, true, max_deflated_size(raw.size()));
    for (int hit = 0; hit < 8; ++hit) {
      Buffer stream = sound;
      stream[random_.below(stream.size()) >> random_.below(8)] ^= 1 << random_.below(8);
      const std::optional<Buffer> whole = decompress(stream, raw.size() + 300);
      const std::optional<Buffer> in_parts = inflate(stream);
      ASSERT_TRUE(!whole || !in_parts || whole == in_parts) << round;
      refused += whole || in_parts ? 0 : 1;
    }
  }
  EXPECT_GT(refused, 300);
}

TEST_F(Deflate, ColumnsSurviveInPiecesThatReferToTheirHistory) {
  for (int round = 0; round < 300; ++round) {
    SCOPED_TRACE(round);
    const int level = round % 3 == 0 ? kFastLevel : round % 3 == 1 ? 6 : round / 3 % 8;
    const Buffer raw = patchwork(1 + random_.below(round % 20 == 1 ? 600'000 : 80'000));
    const size_t cut = random_.below(raw.size() + 1);
    const size_t history = std::min(cut, random_.one_in(4) ? random_.below(5000) : kMaxHistory);
    Buffer stream = compress(level, Bytes(raw).first(cut), false, max_deflated_size(cut));
    append(stream, compress(level, Bytes(raw).subspan(cut - history), true,
                            max_deflated_size(raw.size() - cut), history));

    ASSERT_EQ(inflate(stream), raw);
    ASSERT_EQ(decompress(stream, raw.size()), raw);
  }
}

TEST_F(Deflate, APieceDoesNotRepeatWhatItsHistoryHolds) {
  const Buffer once = random_.bytes(20'000);
  Buffer raw;
  for (int copy = 0; copy < 5; ++copy) append(raw, once);

  for (const int level : {kFastLevel, 1, 6, 9}) {
    EXPECT_LT(compress(level, raw, true, raw.size(), kMaxHistory).size(), 1000) << level;
  }
}

TEST_F(Deflate, APieceDoesNotDependOnThePiecesBeforeIt) {
  for (int round = 0; round < 60; ++round) {
    const int level = round % 2 == 0 ? kFastLevel : 6;
    const Buffer raw = patchwork(kMaxHistory + random_.below(30'000));
    const size_t history = random_.one_in(2) ? 0 : kMaxHistory;
    Buffer expected(max_deflated_size(raw.size()));
    expected.resize(SoftwareDeflate().compress(level, raw, true, expected, history));

    ASSERT_EQ(compress(level, raw, true, max_deflated_size(raw.size()), history), expected)
        << round;
  }
}

}  // namespace
}  // namespace pleat::test
