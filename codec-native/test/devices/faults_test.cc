// A device that fails at its work, and input that is damaged.

#include <zlib.h>

#include "stand_in_fixture.h"

namespace pleat::test {
namespace {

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

TEST_P(Devices, WrongBytesThatOnlyTheBlocksChecksumShowsTakeItOut) {
  Rig rig = start();
  const Buffer raw = prose(kBlock);
  BlockCodec codec;
  DeviceRoute route = rig.route();
  const BlockCodec::Options options{kNewestVersion, choose_isa(), route};
  Buffer body(kBodyHeaderSize + kBlock);
  body.resize(
      codec.compress(options, Compressor::kDeflate, {raw, true, 0}, nullptr, body).body_size);

  inject(Fault::kOtherBytes);
  for (int turn = 0; turn < 10; ++turn) {
    Buffer out(kBlock);
    EXPECT_EQ(codec.decompress(options, body, 0, out, kBlock), Status::kOk);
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
    const DeflateCodec::Checked checked = rig.try_to_read(damaged);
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

}  // namespace
}  // namespace pleat::test
