// The words that the engines share. Java knows all of these numbers.
#pragma once

#include <atomic>
#include <chrono>

#include "base/bytes.h"

namespace pleat {

// Every atomic operation names its order: the default costs a barrier on AArch64.
inline constexpr auto kRelaxed = std::memory_order_relaxed;

// The values of pleat.engine. The two vendors' software paths stand for their devices in tests.
enum class Engine : u8 { kSoftware, kIaa, kQat, kQplSoftware, kQatSoftware, kAuto };
inline constexpr size_t kEngineCount = 5;  // without kAuto

enum class Direction : u8 { kCompress, kDecompress, kDecodeRuns };
inline constexpr size_t kDirectionCount = 3;

// Why software did a block that was meant for a device.
enum class Fallback : u8 { kAbsent, kBusy, kLate, kFailed, kWrongOutput, kUnsuitable, kResting };
inline constexpr size_t kFallbackCount = 7;

// How an engine's start went, in one direction.
enum class Cause : u8 {
  kStarted,
  kNoLibrary,
  kWrongVersion,
  kNoAccelConfig,
  kNoDevice,
  kBusy,
  kFailedSelfTest,
  kBypassed,
};

using Clock = std::chrono::steady_clock;

}  // namespace pleat
