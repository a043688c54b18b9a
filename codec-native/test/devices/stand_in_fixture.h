// The fixture of the tests that reach the device paths through the stand-ins.
#pragma once

#include <dlfcn.h>

#include <thread>

#include "rig.h"
#include "stand_in/script.h"

namespace pleat::test {

using stand_in::Fault;
using stand_in::Script;
using namespace std::chrono_literals;

inline constexpr const char* kQpl = PLEAT_STAND_INS "/libqpl.so.1";
inline constexpr const char* kQatzip = PLEAT_STAND_INS "/libqatzip.so.3";
inline constexpr Direction kWrite = Direction::kCompress;
inline constexpr Direction kRead = Direction::kDecompress;
inline constexpr size_t kBlock = 8000;
inline constexpr int kShortHistory = 12;

// Only a test that wants a job to be late, or a rest to end, has to wait for it.
inline constexpr Patience kEndless{.deadline = 1min, .first_deadline = 1min, .first_rest = 10min};

inline Script& fresh_script(Engine engine) {
  void* library = dlopen(engine == Engine::kIaa ? kQpl : kQatzip, RTLD_NOW);
  Script& script = *reinterpret_cast<Script* (*)()>(dlsym(library, "stand_in_script"))();
  script.wake_hung_jobs();
  script.fault = Fault::kNone;
  script.faulty_jobs = script.capacity = Script::kEndless;
  script.first_faulty = script.company = script.starts = script.set_ups = script.jobs = 0;
  script.most_in_flight = script.hung_buffers_reused = script.jobs_in_zlib = 0;
  return script;
}

inline std::unique_ptr<Engines> new_engines(const Patience& patience = kEndless) {
  return std::make_unique<Engines>(kSoftwareReferee, Engines::Options{kQpl, kQatzip, patience});
}

using Causes = std::array<Cause, 2>;

constexpr Causes both(Cause cause) { return {cause, cause}; }

// Of writing, and of reading.
inline Causes causes_of(const Startups& startups) { return {startups[0].cause, startups[1].cause}; }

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

}  // namespace pleat::test
