// The device paths, reached through the stand-ins.

#include <dlfcn.h>
#include <zlib.h>

#include <thread>

#include "format/block_codec.h"
#include "rig.h"
#include "stand_in/script.h"

namespace pleat::test {
namespace {

using stand_in::Fault;
using stand_in::Script;
using namespace std::chrono_literals;

constexpr const char* kQpl = PLEAT_STAND_INS "/libqpl.so.1";
constexpr const char* kQatzip = PLEAT_STAND_INS "/libqatzip.so.3";
constexpr Direction kWrite = Direction::kCompress;
constexpr Direction kRead = Direction::kDecompress;
constexpr size_t kBlock = 8000;
constexpr int kShortHistory = 12;

// Only a test that wants a job to be late, or a rest to end, has to wait for it.
constexpr Patience kEndless{.deadline = 1min, .first_deadline = 1min, .first_rest = 10min};

Script& fresh_script(Engine engine) {
  void* library = dlopen(engine == Engine::kIaa ? kQpl : kQatzip, RTLD_NOW);
  Script& script = *reinterpret_cast<Script* (*)()>(dlsym(library, "stand_in_script"))();
  script.wake_hung_jobs();
  script.fault = Fault::kNone;
  script.faulty_jobs = script.capacity = Script::kEndless;
  script.first_faulty = script.company = script.starts = script.set_ups = script.jobs = 0;
  script.most_in_flight = script.hung_buffers_reused = script.jobs_in_zlib = 0;
  return script;
}

std::unique_ptr<Engines> new_engines(const Patience& patience = kEndless) {
  return std::make_unique<Engines>(Engines::Options{kQpl, kQatzip, patience});
}

using Causes = std::array<Cause, 2>;

constexpr Causes both(Cause cause) { return {cause, cause}; }

// Of writing, and of reading.
Causes causes_of(const Startups& startups) { return {startups[0].cause, startups[1].cause}; }

class Devices : public testing::TestWithParam<Engine> {
 protected:
  // Starts afresh with a sound device, and counts its jobs from there.
  Rig start(const Patience& patience = kEndless) {
    fresh_script(device);
    engines = new_engines(patience);
    EXPECT_EQ(causes_of(engines->start(device)), both(Cause::kStarted));
    script.jobs = 0;
    return {*engines, device};
  }

  void inject(Fault fault, int after = 0, int jobs = Script::kEndless) {
    script.first_faulty = script.jobs + after;
    script.faulty_jobs = jobs;
    script.fault = fault;
  }

  u64 done(Direction direction) { return blocks_done(*engines, device, direction); }
  u64 in_software(Direction direction) {
    return blocks_done(*engines, Engine::kSoftware, direction);
  }
  u64 fallbacks(Fallback reason) { return engines->counters().fallbacks(device, reason); }
  u64 fallbacks() { return all_fallbacks(*engines, device); }
  Accelerator& accelerator() { return *engines->started(device, kWrite, true); }

  void await_end_of_rest() {
    while (accelerator().is_resting()) std::this_thread::sleep_for(1ms);
  }

  const Engine device = GetParam();
  Script& script = fresh_script(device);
  std::unique_ptr<Engines> engines;
};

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

TEST_P(Devices, OnlyIaaIsOfferedRuns) {
  start().read_runs(11, scan::Type::kInt16, 3);
  EXPECT_EQ(done(Direction::kDecodeRuns), device == Engine::kIaa ? 3U : 0U);
  EXPECT_EQ(in_software(Direction::kDecodeRuns), device == Engine::kIaa ? 0U : 3U);
  EXPECT_EQ(fallbacks(), 0U);
}

class RunsOnIaa : public Devices {};
INSTANTIATE_TEST_SUITE_P(StandIn, RunsOnIaa, testing::Values(Engine::kIaa));

TEST_P(RunsOnIaa, EveryFaultFallsBack) {
  Patience impatient = kEndless;
  impatient.deadline = 20ms;
  for (const Fault fault :
       {Fault::kBusy, Fault::kHang, Fault::kFailMidway, Fault::kFlippedBit, Fault::kOtherBytes,
        Fault::kShortOutput, Fault::kNoOutput, Fault::kSizeBeyondBuffer}) {
    SCOPED_TRACE(stand_in::kFaultNames[static_cast<size_t>(fault)]);
    Rig rig = start(fault == Fault::kHang ? impatient : kEndless);
    inject(fault, 1, 1);
    rig.read_runs(20, scan::Type::kInt32, 2);
    EXPECT_EQ(done(Direction::kDecodeRuns), 1U);
    EXPECT_EQ(fallbacks(), 1U);
  }
}

TEST_P(RunsOnIaa, ADeviceThatFailsItsFirstRunsGetsNoMoreButKeepsDeflate) {
  Rig rig = start();
  inject(Fault::kFailMidway, 0, 1);
  rig.read_runs(5, scan::Type::kInt8, 6);
  EXPECT_EQ(script.jobs, 1);
  EXPECT_EQ(fallbacks(Fallback::kFailed), 1U);
  EXPECT_EQ(fallbacks(Fallback::kUnsuitable), 1U);
  rig.new_stream();
  rig.write_each(prose(kBlock), kBlock);
  EXPECT_EQ(done(kWrite), 1U);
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

TEST_P(Devices, AFaultMidwayCostsOneBlockWhichSoftwareDoes) {
  for (const auto& [fault, reason] : {std::pair{Fault::kFailMidway, Fallback::kFailed},
                                      {Fault::kFlippedBit, Fallback::kWrongOutput},
                                      {Fault::kOtherBytes, Fallback::kWrongOutput},
                                      {Fault::kShortOutput, Fallback::kWrongOutput},
                                      {Fault::kNoOutput, Fallback::kWrongOutput},
                                      {Fault::kSizeBeyondBuffer, Fallback::kWrongOutput}}) {
    SCOPED_TRACE(stand_in::kFaultNames.at(static_cast<size_t>(fault)));
    Rig rig = start();
    inject(fault, 5, 1);
    rig.write_each(prose(10 * kBlock), kBlock);
    inject(fault, 5, 1);
    rig.read(written_by_zlib(prose(10 * kBlock), kBlock, kShortHistory));
    for (const Direction direction : {kWrite, kRead}) {
      EXPECT_EQ(done(direction), 9U);
      EXPECT_EQ(in_software(direction), 1U);
    }
    EXPECT_EQ(fallbacks(reason), 2U);

    // In a piece that is not the last, and then in reading a block of Pleat's own format.
    inject(fault, 0, 1);
    rig.write_stream(prose(2 * kBlock));
    inject(fault, 1, 1);
    EXPECT_EQ(rig.round_trip_in_frame(prose(kBlock)), Method::kDeflate);
    EXPECT_EQ(fallbacks(reason), 4U);
    EXPECT_EQ(fallbacks(), 4U);
  }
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

TEST_P(Devices, OutputTooLargeForThePromisedRoomGoesToSoftware) {
  Rig rig = start();
  inject(Fault::kBloated);
  rig.write_each(prose(2 * kBlock), kBlock);
  EXPECT_EQ(in_software(kWrite), 2U);
  EXPECT_EQ(done(kWrite), 0U);
  EXPECT_EQ(fallbacks(), 2U);
}

TEST_P(Devices, ABusyOneHandsOverButIsNotTakenOut) {
  Rig rig = start();
  inject(Fault::kBusy);
  rig.write_each(prose(10 * kBlock), kBlock);
  rig.read(written_by_zlib(prose(10 * kBlock), kBlock, kShortHistory));
  EXPECT_EQ(fallbacks(Fallback::kBusy), 20U);
  EXPECT_EQ(fallbacks(), 20U);

  inject(Fault::kNone);
  rig.write_each(prose(kBlock), kBlock);
  EXPECT_EQ(done(kWrite), 1U);
}

TEST_P(Devices, OneThatIsBusyWithThisCallsOwnJobsStillGetsThemAll) {
  Rig rig = start();
  script.capacity = 1;
  rig.read(rig.write_each(prose(30 * kBlock), kBlock));
  EXPECT_EQ(done(kWrite) + done(kRead), 60U);
}

TEST_P(Devices, AHangingOneIsLeftWithItsBuffersWhichAreNeverUsedAgain) {
  Patience patience = kEndless;
  patience.deadline = 300ms;
  patience.first_rest = 1ms;
  Rig rig = start(patience);
  const Streams streams = written_by_zlib(prose(6 * kBlock), kBlock, kShortHistory);
  inject(Fault::kHang, 2, 1);
  rig.write_each(streams.raw, kBlock);
  await_end_of_rest();
  inject(Fault::kHang, 2, 1);
  rig.read(streams);
  EXPECT_GE(fallbacks(Fallback::kLate), 2U);

  await_end_of_rest();
  const u64 before = done(kRead);
  for (int turn = 0; turn < 5; ++turn) rig.read(streams);
  EXPECT_GT(done(kRead), before);
  EXPECT_EQ(script.hung_buffers_reused, 0);

  // The address sanitizer sees these late writes, if their memory has been freed.
  engines.reset();
  script.wake_hung_jobs();
}

TEST_P(Devices, OneThatKeepsHangingIsGivenUpBeforeItTakesMuchMemory) {
  Patience patience = kEndless;
  patience.deadline = 1ms;
  patience.first_rest = patience.longest_rest = 0ms;
  Rig rig = start(patience);
  inject(Fault::kHang);
  for (size_t turn = 0; turn < Accelerator::kMaxAbandoned + 5; ++turn) {
    rig.write_each(prose(2000), 2000);
  }
  EXPECT_EQ(fallbacks(Fallback::kLate), Accelerator::kMaxAbandoned);
  EXPECT_EQ(fallbacks(Fallback::kResting), 5U);
  // Its threads must all have taken their jobs before the next test starts counting.
  while (script.jobs < static_cast<int>(Accelerator::kMaxAbandoned)) {
    std::this_thread::sleep_for(1ms);
  }
}

TEST_P(Devices, RepeatedFailureTakesItOut) {
  for (const Fault fault : {Fault::kFailMidway, Fault::kOtherBytes}) {
    Rig rig = start();
    inject(fault);
    for (int turn = 0; turn < 10; ++turn) rig.write_each(prose(kBlock), kBlock);
    EXPECT_EQ(script.jobs, Accelerator::kStrikes);
    EXPECT_EQ(fallbacks(Fallback::kResting), 10U - Accelerator::kStrikes);
  }
}

TEST_P(Devices, SoDoWrongBytesThatOnlyTheFramesChecksumShows) {
  Rig rig = start();
  const Level& level = choose_level(std::nullopt);
  const Buffer raw = prose(kBlock);
  BlockCodec codec;
  codec.deflate().route = rig.route();
  Buffer body(kBodyHeaderSize + kBlock);
  body.resize(codec.compress(level, Compressor::kDeflate, {raw, true, 0}, nullptr, body).body_size);

  inject(Fault::kOtherBytes);
  for (int turn = 0; turn < 10; ++turn) {
    Buffer out(kBlock);
    EXPECT_EQ(codec.decompress(level, body, 0, out, kBlock), Status::kOk);
    EXPECT_TRUE(out == raw);
  }
  EXPECT_EQ(fallbacks(Fallback::kWrongOutput), u64{Accelerator::kStrikes});
  EXPECT_TRUE(accelerator().is_resting());
}

TEST_P(Devices, AfterItsRestItIsTriedAgain) {
  Patience patience = kEndless;
  patience.first_rest = 20ms;
  Rig rig = start(patience);
  inject(Fault::kFailMidway, 0, Accelerator::kStrikes);
  for (int turn = 0; turn < Accelerator::kStrikes; ++turn) rig.write_each(prose(kBlock), kBlock);
  await_end_of_rest();
  rig.write_each(prose(kBlock), kBlock);
  EXPECT_EQ(done(kWrite), 1U);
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
    EXPECT_FALSE(rig.route().may_wait(kRead));
    EXPECT_EQ(fallbacks(Fallback::kUnsuitable), 4U);
    EXPECT_EQ(fallbacks(), 4U);

    rig.new_stream();
    rig.read(fit);
    EXPECT_EQ(done(kRead), 3U);
  }
}

TEST_P(Devices, DamagedInputIsDamageAndNoFaultOfTheDevice) {
  Rig rig = start();
  const Streams sound = written_by_zlib(prose(6 * kBlock), kBlock, kShortHistory);
  Random random(1);
  for (int turn = 0; turn < 60; ++turn) {
    Streams damaged = sound;
    const size_t index = random.below(sound.blocks.size());
    Buffer& block = damaged.blocks[index];
    const size_t at = 200 + random.below(block.size() - 300);
    if (turn % 2 == 0) {
      block.resize(at);
    } else {
      std::ranges::fill(MutableBytes(block).subspan(at, 20), 0x55);
    }
    const Chooser::Checked checked = rig.try_to_read(damaged);
    EXPECT_NE(checked.status, Status::kOk);
    EXPECT_EQ(checked.sound, index);
  }
  EXPECT_EQ(fallbacks(), 0U);
}

TEST_P(Devices, TwoEqualBlocksThatADamagedSizeHasJoinedAreDamage) {
  Rig rig = start();
  Streams joined = written_by_zlib(prose(kBlock), kBlock, kShortHistory);
  const Buffer stream = joined.blocks[0];
  Buffer trailer(8);
  store<u32>(trailer.data(), crc32(0, joined.raw.data(), kBlock));
  store<u32>(trailer.data() + 4, kBlock);
  append(joined.blocks[0], trailer);
  append(joined.blocks[0], stream);
  EXPECT_NE(rig.try_to_read(joined).status, Status::kOk);
  EXPECT_EQ(fallbacks(), 0U);
}

TEST_P(Devices, ThreadsShareItWhileItFailsNowAndThen) {
  Patience patience = kEndless;
  patience.first_rest = patience.longest_rest = 1ms;
  start(patience);
  script.capacity = 6;
  inject(Fault::kFlippedBit, 50, 30);
  std::vector<std::thread> threads;
  threads.reserve(4);
  for (u64 seed = 0; seed < 4; ++seed) {
    threads.emplace_back([&, seed] {
      Rig rig(*engines, device);
      for (int turn = 0; turn < 10; ++turn) {
        rig.new_stream();
        rig.read(rig.write_each(prose(8 * kBlock, seed), kBlock));
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(done(kWrite) + in_software(kWrite), 320U);
  EXPECT_EQ(in_software(kWrite) + in_software(kRead), fallbacks());
}

TEST_P(Devices, OneThatCannotStartSaysWhyAndAutoGoesWithoutIt) {
  Patience patience = kEndless;
  for (const auto& [fault, cause] : {std::pair{Fault::kNoDevice, Cause::kNoDevice},
                                     {Fault::kNoPermission, Cause::kNoDevice},
                                     {Fault::kBusy, Cause::kBusy},
                                     {Fault::kFailMidway, Cause::kFailedSelfTest},
                                     {Fault::kOtherBytes, Cause::kFailedSelfTest},
                                     {Fault::kShortOutput, Cause::kFailedSelfTest},
                                     {Fault::kHang, Cause::kFailedSelfTest}}) {
    SCOPED_TRACE(stand_in::kFaultNames.at(static_cast<size_t>(fault)));
    fresh_script(device).fault = fault;
    if (fault == Fault::kHang) patience.first_deadline = 300ms;
    engines = new_engines(patience);
    EXPECT_EQ(causes_of(engines->start(device)), both(cause));
    const int calls = script.starts + script.set_ups + script.jobs;
    if (cause == Cause::kNoDevice) {
      EXPECT_EQ(calls, 1);
    }

    EXPECT_EQ(causes_of(engines->start(device)), both(cause));
    Rig rig(*engines, Engine::kAuto);
    rig.read(rig.write_each(prose(kBlock), kBlock));
    EXPECT_EQ(script.starts + script.set_ups + script.jobs, calls);
    EXPECT_EQ(fallbacks(cause == Cause::kBusy ? Fallback::kBusy : Fallback::kAbsent), 1U);
  }
}

// The self-test writes a whole stream and an open piece, and then reads.
TEST_P(Devices, ADirectionThatFailsItsSelfTestIsLeftOutAndTheOtherIsUsed) {
  for (const int job : {0, 1, 2}) {
    for (const Engine setting : {Engine::kAuto, device}) {
      SCOPED_TRACE(job);
      const Direction faulty = job < 2 ? kWrite : kRead;
      const Direction sound = job < 2 ? kRead : kWrite;
      fresh_script(device);
      inject(Fault::kOtherBytes, job, 1);
      engines = new_engines();
      Causes expected = both(Cause::kStarted);
      expected[static_cast<size_t>(faulty)] = Cause::kFailedSelfTest;
      EXPECT_EQ(causes_of(engines->start(device)), expected);

      Rig rig(*engines, setting);
      rig.write_each(prose(3 * kBlock), kBlock);
      rig.read(written_by_zlib(prose(3 * kBlock), kBlock, kShortHistory));
      EXPECT_EQ(done(sound), 3U);
      EXPECT_EQ(done(faulty), 0U);
      EXPECT_EQ(in_software(faulty), 3U);
      EXPECT_EQ(fallbacks(), 0U);
    }
  }
}

class OlderQatzip : public Devices {};
INSTANTIATE_TEST_SUITE_P(StandIn, OlderQatzip, testing::Values(Engine::kQat));

TEST_P(OlderQatzip, WritesOnTheDeviceAndLeavesReadingToPleat) {
  for (const Fault version : {Fault::kQatzip11, Fault::kQatzip12}) {
    SCOPED_TRACE(stand_in::kFaultNames.at(static_cast<size_t>(version)));
    fresh_script(device).fault = version;
    engines = new_engines();
    EXPECT_EQ(causes_of(engines->start(device)), (Causes{Cause::kStarted, Cause::kBypassed}));
    script.jobs_in_zlib = 0;

    Rig rig(*engines, Engine::kAuto);
    rig.read(rig.write_each(prose(5 * kBlock), kBlock));
    EXPECT_EQ(done(kWrite), 5U);
    EXPECT_EQ(done(kRead), 0U);
    EXPECT_EQ(in_software(kRead), 5U);
    EXPECT_EQ(script.jobs_in_zlib, 0);
  }
}

TEST_P(OlderQatzip, WhatItsZlibDoesIsNeverCountedAsTheDevices) {
  Rig rig = start();
  script.fault = Fault::kQatzip11WithoutMemory;
  rig.read(rig.write_each(prose(2 * kBlock), kBlock));
  EXPECT_GT(script.jobs_in_zlib, 0);
  EXPECT_EQ(done(kWrite) + done(kRead), 0U);
  EXPECT_EQ(fallbacks(), 4U);

  EXPECT_EQ(causes_of(new_engines()->start(device)), both(Cause::kBypassed));
}

TEST_P(Devices, EachKindOfFallbackIsNewsOnce) {
  Rig rig = start();
  inject(Fault::kBusy);
  rig.write_each(prose(3 * kBlock), kBlock);
  const auto news = engines->counters().take_news().value_or(Counters::News{});
  EXPECT_EQ(news.engine, device);
  EXPECT_EQ(news.reason, Fallback::kBusy);
  EXPECT_EQ(news.status, device == Engine::kIaa ? qpl::kQueuesBusy : qatzip::kNoFreeInstance);
  rig.write_each(prose(3 * kBlock), kBlock);
  EXPECT_FALSE(engines->counters().has_news());
}

TEST(Libraries, OneThatIsMissingOrOfTheWrongVersionIsNamed) {
  Engines missing({"libqpl.so.none", "libqatzip.so.none"});
  Engines swapped({kQatzip, kQpl});
  for (const Engine device : {Engine::kIaa, Engine::kQat}) {
    EXPECT_EQ(causes_of(missing.start(device)), both(Cause::kNoLibrary));
    EXPECT_NE(missing.start(device)[0].detail.find(".so.none"), std::string::npos);
    EXPECT_EQ(causes_of(swapped.start(device)), both(Cause::kWrongVersion));
  }

  Script& script = fresh_script(Engine::kIaa);
  script.fault = Fault::kWrongVersion;
  const Startup startup = new_engines()->start(Engine::kIaa)[0];
  EXPECT_EQ(startup.cause, Cause::kWrongVersion);
  EXPECT_EQ(startup.detail, "QPL 2.0.0-stand-in");
  EXPECT_EQ(script.set_ups, 0);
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
