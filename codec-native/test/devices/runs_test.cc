// Parquet's runs on a device.

#include "stand_in_fixture.h"

namespace pleat::test {
namespace {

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

}  // namespace
}  // namespace pleat::test
