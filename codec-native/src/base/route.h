// The interface between the codecs and the devices. devices/ implements it, and only jni/ knows
// both sides.
#pragma once

#include <array>
#include <memory>

#include "base/atomics.h"
#include "base/task.h"

namespace pleat {

// What the counters add up.
struct Work {
  u64 blocks = 0;
  u64 raw_bytes = 0;
  u64 compressed_bytes = 0;
  u64 nanos = 0;

  // One block, which this thread began at `start` and has just finished.
  static Work since(Clock::time_point start, size_t raw_size, size_t compressed_size) {
    const std::chrono::nanoseconds time = Clock::now() - start;
    return {1, raw_size, compressed_size, static_cast<u64>(time.count())};
  }
};

// Parquet's runs have no checksum. So software repeats a device's first task of each shape, and a
// device that fails one is barred from runs. A shape is a bit width and the size of a value.
struct RunRecord {
  static constexpr size_t kShapes = size_t{33} * 3;

  std::array<std::atomic<bool>, kShapes> is_proven{};
  std::atomic<bool> is_barred = false;
};

// Tasks that have been offered to a device. Its destructor waits for those still in flight.
class Answers {
 public:
  virtual ~Answers() = default;

  // Answers for each task in turn. The output is valid until the next call.
  virtual Answer next() = 0;

  // Offers the device no further task.
  virtual void stop(Fallback reason) = 0;
};

// A device, as one call sees it. The caller checks each answer, and reports how that went.
class Offload {
 public:
  virtual ~Offload() = default;

  [[nodiscard]] virtual const DeviceLimits& limits() const = 0;
  virtual RunRecord& run_record() = 0;

  // The tasks must outlive the result.
  virtual std::unique_ptr<Answers> offer(std::span<const Task> tasks) = 0;

  virtual void count(Direction direction, const Work& work) = 0;

  // Counts a block that software had to do instead, and holds it against the device. If the input
  // does not suit the device, `rest` is stopped.
  virtual void fall_back(const Answer& answer, Answers* rest) = 0;

  // Counts such a block, but leaves the device's health alone.
  virtual void excuse(const Answer& answer) = 0;
};

// What one call may use. This class itself leaves all work to software, and counts nothing.
class Route {
 public:
  explicit Route(int level = kFastLevel) : level_(level) {}
  Route(const Route&) = delete;
  Route& operator=(const Route&) = delete;
  virtual ~Route() = default;

  [[nodiscard]] int level() const { return level_; }

  // Whether `choose` could return a device. It counts nothing.
  [[nodiscard]] virtual bool has_device(Direction /*direction*/) const { return false; }

  // The device for this many blocks, which lives as long as the route, or null for software.
  virtual Offload* choose(Direction /*direction*/, size_t /*blocks*/) { return nullptr; }

  virtual void count_software(Direction /*direction*/, const Work& /*work*/) {}

 private:
  int level_;
};

}  // namespace pleat
