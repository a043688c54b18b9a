// The stand-ins are test fixtures with the names and the calls of QPL and QATzip. They do a
// device's work with zlib, and go wrong in whichever way this script says.
//
// A test gets the script from the function `stand_in_script`. In another process, set the variable
// PLEAT_STAND_IN to a fault's name, a space and the number of sound jobs that come first.
#pragma once

#include <array>
#include <atomic>
#include <limits>
#include <string_view>

#include "base/bytes.h"

namespace pleat::stand_in {

enum class Fault : u8 {
  kNone,
  // When it starts.
  kNoDevice,
  kNoPermission,
  kWrongVersion,
  // In a job.
  kBusy,
  kHang,
  kFailMidway,
  kNeedsCompany,
  // In a job that reports success.
  kFlippedBit,
  kOtherBytes,
  kShortOutput,
  kNoOutput,
  kSizeBeyondBuffer,
  kBloated,
  // In QATzip, whichever job it is.
  kQatzip11,
  kQatzip12,
  kQatzip11WithoutMemory,
};

inline constexpr std::array<std::string_view, 17> kFaultNames{"none",
                                                              "no_device",
                                                              "no_permission",
                                                              "wrong_version",
                                                              "busy",
                                                              "hang",
                                                              "fail_midway",
                                                              "needs_company",
                                                              "flipped_bit",
                                                              "other_bytes",
                                                              "short_output",
                                                              "no_output",
                                                              "size_beyond_buffer",
                                                              "bloated",
                                                              "qatzip_1.1",
                                                              "qatzip_1.2",
                                                              "qatzip_1.1_without_memory"};

struct Script {
  static constexpr int kEndless = std::numeric_limits<int>::max();

  // Jobs are numbered from 0, and these have the fault.
  std::atomic<Fault> fault = Fault::kNone;
  std::atomic<int> first_faulty = 0;
  std::atomic<int> faulty_jobs = kEndless;
  // It is busy for a job that would be one too many.
  std::atomic<int> capacity = kEndless;
  // No job ends until so many have been in flight together.
  std::atomic<int> company = 0;

  // What it has seen.
  std::atomic<int> starts = 0;
  std::atomic<int> set_ups = 0;
  std::atomic<int> jobs = 0;
  std::atomic<int> jobs_in_zlib = 0;
  std::atomic<int> in_flight = 0;
  std::atomic<int> most_in_flight = 0;
  std::atomic<int> hung_buffers_reused = 0;

  // Has each job that hangs write all over its output at last, and then end.
  void (*wake_hung_jobs)() = nullptr;
};

}  // namespace pleat::stand_in

extern "C" [[gnu::visibility("default")]] pleat::stand_in::Script* stand_in_script();
