// Which work a sound device gets, and how it is counted.

#include "stand_in_fixture.h"

namespace pleat::test {
namespace {

INSTANTIATE_TEST_SUITE_P(StandIn, Devices, testing::Values(Engine::kIaa, Engine::kQat),
                         [](const auto& test) {
                           return test.param == Engine::kIaa ? "Iaa" : "Qat";
                         });

TEST_P(Devices, ASoundOneDoesAllTheWorkAndIsCounted) {
  Rig rig = start();
  const Streams streams = rig.write_each(prose(20 * kBlock), kBlock);
  rig.read(streams);

  size_t compressed = 0;
  for (const Buffer& block : streams.blocks) compressed += block.size();
  for (const Direction direction : {kWrite, kRead}) {
    const Work work = engines->counters().work(device, direction);
    EXPECT_EQ(work.blocks, 20U);
    EXPECT_EQ(work.raw_bytes, 20 * kBlock);
    EXPECT_EQ(work.compressed_bytes, compressed);
    EXPECT_GT(work.nanos, 0U);
    EXPECT_EQ(in_software(direction), 0U);
  }
  EXPECT_EQ(fallbacks(), 0U);
}

TEST_P(Devices, ABlockWithoutDeflateNeverUsesItsRoute) {
  const Rig rig = start();
  const Buffer rows = shuffle_of({[](Random& r, u64) { return text(r.sentence(10)); }}, 10'000);
  const auto codec = std::make_unique<BlockCodec>();
  for (const Compressor compressor : {Compressor::kLz4, Compressor::kZstd, Compressor::kDeflate}) {
    for (const Buffer& raw : {rows, prose(kBlock)}) {
      DeviceRoute route = rig.route();
      const BlockCodec::Options options{kNewestVersion, choose_isa(), route};
      Buffer body(kBodyHeaderSize + raw.size());
      body.resize(codec->compress(options, compressor, {raw, true, 0}, nullptr, body).body_size);
      Buffer out(raw.size());
      EXPECT_EQ(codec->decompress(options, body, 0, out, out.size()), Status::kOk);
      EXPECT_EQ(route.was_used(), compressor == Compressor::kDeflate);
    }
  }
}

TEST_P(Devices, OneStreamKeepsSeveralJobsInFlight) {
  Rig rig = start();
  script.company = 4;
  const Streams streams = rig.write_each(prose(8 * kBlock), kBlock);
  EXPECT_GE(script.most_in_flight.exchange(0), 4);
  rig.read(streams);
  EXPECT_GE(script.most_in_flight.exchange(0), 4);

  script.company = 2;
  rig.write_stream(prose(1'200'000));
  EXPECT_GE(script.most_in_flight, 2);
  EXPECT_EQ(fallbacks(), 0U);
}

TEST_P(Devices, JobsAndSessionsArePooled) {
  Rig rig = start();
  const int set_ups = script.set_ups;
  for (int turn = 0; turn < 20; ++turn) rig.read(rig.write_each(prose(kBlock), kBlock));
  EXPECT_EQ(done(kRead), 20U);
  EXPECT_EQ(script.set_ups, set_ups);
}

TEST_P(Devices, TheSectionsOfRowBlocksUseItAndAreHeldToTheBlocksChecksum) {
  const Generator words = [](Random& r, u64) { return text(r.sentence(10)); };
  const Generator counter = [](Random&, u64 row) { return number(row); };
  const Buffer rows = shuffle_of({counter, counter, counter, words}, 10'000);
  Rig rig = start();
  ASSERT_EQ(rig.round_trip_in_frame(rows), Method::kRows);
  const int writes = static_cast<int>(done(kWrite));
  EXPECT_GT(writes, 0);
  EXPECT_EQ(done(kRead), 1U);
  EXPECT_EQ(fallbacks(), 0U);

  inject(Fault::kFlippedBit, writes);
  ASSERT_EQ(rig.round_trip_in_frame(rows), Method::kRows);
  EXPECT_EQ(done(kRead), 1U);
  EXPECT_EQ(fallbacks(Fallback::kWrongOutput), 1U);
}

TEST_P(Devices, OneThatIsBusyWithThisCallsOwnJobsStillGetsThemAll) {
  Rig rig = start();
  script.capacity = 1;
  rig.read(rig.write_each(prose(30 * kBlock), kBlock));
  EXPECT_EQ(done(kWrite) + done(kRead), 60U);
}

TEST_P(Devices, InputThatItCannotTakeKeepsItFromTheRestOfThatStreamAlone) {
  const Streams fit = written_by_zlib(prose(3 * kBlock), kBlock, kShortHistory);
  std::vector<Streams> unfit{written_by_zlib(prose(500), 500, kShortHistory),
                             written_by_zlib(prose(2'200'000), 2'200'000, kShortHistory)};
  unfit.push_back(device == Engine::kIaa ? written_by_zlib(prose(60'000), 60'000, 15)
                                         : written_by_zlib(prose(70'000), 70'000, kShortHistory));
  for (const Streams& first : unfit) {
    SCOPED_TRACE(first.block_size);
    Rig rig = start();
    rig.read(first);
    const int jobs = script.jobs;
    rig.read(fit);
    EXPECT_EQ(script.jobs, jobs);
    EXPECT_FALSE(rig.route().has_device(kRead));
    EXPECT_EQ(fallbacks(Fallback::kUnsuitable), 4U);
    EXPECT_EQ(fallbacks(), 4U);

    rig.new_stream();
    rig.read(fit);
    EXPECT_EQ(done(kRead), 3U);
  }
}

TEST(Auto, GivesIaaOnlyFastAndQatTheOtherLevels) {
  for (const auto& [level, writer] : {std::pair{kFastLevel, Engine::kIaa},
                                      {0, Engine::kSoftware},
                                      {1, Engine::kQat},
                                      {6, Engine::kQat},
                                      {9, Engine::kQat}}) {
    const auto engines = new_engines();
    for (const Engine device : {Engine::kIaa, Engine::kQat}) {
      fresh_script(device);
      engines->start(device);
    }
    Rig(*engines, Engine::kAuto, level).write_each(prose(2 * kBlock), kBlock);
    EXPECT_EQ(blocks_done(*engines, writer, kWrite), 2U) << level;
  }
}

TEST(Auto, OffersQatTheRestOfAStreamThatIaaCannotRead) {
  const auto engines = new_engines();
  for (const Engine device : {Engine::kIaa, Engine::kQat}) {
    fresh_script(device);
    engines->start(device);
  }
  Rig rig(*engines, Engine::kAuto);
  const Streams streams = written_by_zlib(prose(60'000), 60'000, 15);
  rig.read(streams);
  rig.read(streams);
  EXPECT_EQ(blocks_done(*engines, Engine::kSoftware, kRead), 1U);
  EXPECT_EQ(blocks_done(*engines, Engine::kQat, kRead), 1U);
}

}  // namespace
}  // namespace pleat::test
