// What a codec may ask of a device, and what it gets back. Java knows the enums and the levels.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "base/bytes.h"

namespace pleat {

using Clock = std::chrono::steady_clock;

// Deflate's levels are kFastLevel, 0 for no compression, and 1 to kHighestLevel.
inline constexpr int kFastLevel = -1;
inline constexpr int kHighestLevel = 9;

enum class Direction : u8 { kCompress, kDecompress, kDecodeRuns };
inline constexpr size_t kDirectionCount = 3;

// Why software did a block that was meant for a device.
enum class Fallback : u8 { kAbsent, kBusy, kLate, kFailed, kWrongOutput, kUnsuitable, kResting };
inline constexpr size_t kFallbackCount = 7;

// Smaller input stays in software, which finishes it before a device would have answered.
inline constexpr size_t kMinDeviceSize = 1024;

// One piece to compress, one whole stream to decode, or Parquet's runs after a byte for their
// width.
struct Task {
  Direction direction;
  Bytes input;
  size_t raw_size;
  int level = 0;
  bool last = true;
  u32 first_value = 0;  // of the runs
  u32 value_size = 0;   // in the output
};

// What a device made of a task. Nobody has checked the output yet.
struct Answer {
  std::optional<Fallback> fallback;
  int status = 0;  // the library's own
  Bytes output = {};
  u32 sum = 0;            // of the values of runs, as the device saw them
  bool bypassed = false;  // the library kept the task from the device

  // Why an answer that was not used failed. If the device gave no reason, its output was wrong.
  [[nodiscard]] Fallback reason() const { return fallback.value_or(Fallback::kWrongOutput); }
};

struct DeviceLimits {
  size_t max_piece;       // raw bytes in one job of compression
  size_t max_decoded;     // bytes on either side of one job of decoding
  size_t min_compressed;  // bytes to decode
  size_t window;          // jobs in flight for one call
  size_t max_jobs;        // and for all calls
  bool always_final;      // whether it ignores Task::last, and writes one final block
};

// What a device's self-test needs from deflate in software.
struct Referee {
  std::vector<u8> (*compress)(Bytes raw);
  // Whether `output` is what a task of compression asked for.
  bool (*approves)(const DeviceLimits& limits, const Task& task, Bytes output);
};

}  // namespace pleat
