// Whatever goes in comes out, at every level.

#include <lz4.h>

#ifdef __x86_64__
#include <cpuid.h>
#endif

#include "encodings/state/tags.h"
#include "support/blocks.h"
#include "support/random_tables.h"

namespace pleat::test {
namespace {

// From a row or two up to a few blocks.
size_t size_for(u64 seed) { return size_t{100} << seed % 13; }

void damage_slightly(Buffer& stream, Random& random) {
  for (u64 left = 1 + random.below(4); left > 0; --left) {
    stream[random.below(stream.size())] ^= 1U << random.below(8);
  }
}

// Spark's writer makes neither: a byte in the padding of a string, or in its offset.
Buffer rows_with_a_stray_byte(bool in_padding) {
  constexpr size_t kFirstOffset = 16;
  constexpr size_t kFirstPadding = 35;
  const Generator letters = [](Random& r, u64 row) { return text(r.letters("abc", 9 + row % 20)); };
  Buffer stream = shuffle_of({letters}, in_padding ? 2000 : 20'000);
  stream[in_padding ? kFirstPadding : kFirstOffset] ^= 1;
  return stream;
}

TEST(BlockCodec, RandomTablesComeBackAndEveryLevelWritesTheSameBytes) {
  for (const Compressor compressor : {Compressor::kLz4, Compressor::kZstd}) {
    Driver lowest(*supported_levels().front(), compressor);
    Driver highest(*supported_levels().back(), compressor);
    for (u64 i = 0; i < 200; ++i) {
      const u64 seed = 2 * i + static_cast<u64>(compressor);
      SCOPED_TRACE(seed);
      const Buffer stream = random_stream(seed, size_for(i));
      ASSERT_TRUE(lowest.round_trip(stream) == highest.round_trip(stream));
    }
  }
}

TEST(BlockCodec, RowsThatAreSlightlyDamagedOrCutAnywhereComeBack) {
  Driver driver;
  for (u64 seed = 1000; seed < 1200; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Buffer whole = random_stream(seed, std::min<size_t>(size_for(seed), 30'000));
    for (int turn = 0; turn < 8; ++turn) {
      Buffer stream = whole;
      damage_slightly(stream, random);
      driver.round_trip(stream);
    }
    const Bytes rest = Bytes(whole).subspan(random.below(whole.size()));
    driver.round_trip(rest.first(1 + random.below(rest.size())));
  }
}

TEST(BlockCodec, EveryEncodingIsReachedAndReadBack) {
  for (const Level* level : supported_levels()) {
    GeneralCodec general;
    const auto codec = level->make_row_codec(general);
    for (u64 seed = 0; seed < 130; ++seed) {
      const Generator words = [](Random& r, u64) { return text(r.sentence(10)); };
      Buffer stream = seed < 2    ? rows_with_a_stray_byte(seed == 0)
                      : seed == 2 ? shuffle_of({words}, kMaxBlockSize)
                                  : random_stream(seed, size_for(seed) / 4);
      std::unique_ptr<RowHints> hints;

      stream.resize(std::min<size_t>(stream.size(), kMaxBlockSize));
      // Symbol tables and alphabets come only once a column has been seen for a while.
      for (int turn = 0; turn < (seed == 2 ? 12 : 3); ++turn) {
        const auto [consumed, view] = codec->encode(stream, true, Compressor::kLz4, &hints);
        if (view.empty()) continue;
        const Buffer data(view.begin(), view.end());
        Buffer out(consumed);
        ASSERT_EQ(codec->decode(data, out, consumed), Status::kOk) << seed;
        ASSERT_TRUE(std::ranges::equal(out, Bytes(stream).first(consumed))) << seed;
      }
    }
    for (u32 tag = 0; tag < kTagCount; ++tag) {
      EXPECT_EQ(codec->tags_written() >> tag & 1, 1U) << "tag " << tag;
    }
  }
}

TEST(BlockCodec, NoiseOfAnySizeIsStoredAndGrowsByTheHeaderAlone) {
  Driver driver;
  Random random(1);
  for (const size_t size : {1, 2, 3, 4, 5, 11, 12, 13, 63, 64, 65, 4095, 4097, 131'071, 131'072}) {
    const Blocks blocks = driver.round_trip(random.bytes(size));
    ASSERT_EQ(blocks.size(), 1U);
    EXPECT_EQ(blocks[0].method(), Method::kStored);
    EXPECT_EQ(blocks[0].body.size(), size + kBodyHeaderSize);
  }
}

TEST(BlockCodec, TextIsABlockThatTheGeneralCompressorsThemselvesRead) {
  const Buffer raw = text(Random(1).sentence(5000)).bytes;
  Buffer out(raw.size());

  const Block lz4 = Driver().compress(raw).at(0);
  ASSERT_EQ(lz4.method(), Method::kLz4);
  LZ4_decompress_safe(reinterpret_cast<const char*>(&lz4.body[kBodyHeaderSize]),
                      reinterpret_cast<char*>(out.data()),
                      static_cast<int>(lz4.body.size() - kBodyHeaderSize),
                      static_cast<int>(out.size()));
  EXPECT_EQ(out, raw);

  const Block zstd = Driver(choose_level(std::nullopt), Compressor::kZstd).compress(raw).at(0);
  ASSERT_EQ(zstd.method(), Method::kZstd);
  std::ranges::fill(out, 0);
  ZSTD_decompress(out.data(), out.size(), &zstd.body[kBodyHeaderSize],
                  zstd.body.size() - kBodyHeaderSize);
  EXPECT_EQ(out, raw);
}

TEST(BlockCodec, BytesFullOfWhatLooksLikeLengthsComeBackInFewBlocks) {
  Driver driver;
  Random random(1);
  for (const u64 most : {2, 5, 300, 40'000}) {
    Buffer stream(300'000);
    for (size_t at = 1; at + 4 <= stream.size(); at += 4) {
      store(&stream[at], __builtin_bswap32(4 * random.below(most)));
    }
    EXPECT_LT(driver.round_trip(stream).size(), stream.size() / 4096) << most;
  }
}

TEST(Level, ACeilingLowersTheLevelAndNeverRaisesIt) {
  const Cpu best = supported_levels().back()->cpu;
  EXPECT_EQ(choose_level(Cpu::kBaseline).cpu, Cpu::kBaseline);
  for (const Cpu ceiling : {Cpu::kAvx512, Cpu::kNeon}) EXPECT_EQ(choose_level(ceiling).cpu, best);
#ifdef __x86_64__
  u32 ebx = 0;
  u32 ecx = 0;
  u32 other = 0;
  __get_cpuid_count(7, 0, &other, &ebx, &ecx, &other);
  const Cpu under_avx512 = (ebx & bit_AVX2) != 0 ? Cpu::kAvx2 : Cpu::kBaseline;
  EXPECT_EQ(choose_level(Cpu::kAvx2).cpu, under_avx512);
  EXPECT_EQ(best, (ecx & bit_AVX512VBMI2) != 0 ? Cpu::kAvx512 : under_avx512);
#endif
}

}  // namespace
}  // namespace pleat::test
