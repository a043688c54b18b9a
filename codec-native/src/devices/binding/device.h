// What a vendor's library looks like to the rest of Pleat.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/engine.h"

namespace pleat {

// No device is offered fewer raw bytes: software is done before it would have answered.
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
};

// A place for one task on a device. The device sees only the job's own buffers, so that a job that
// is late can be left behind with all that the device may still touch.
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  virtual ~Job() = default;

  void submit(const Task& task);

  // Never blocks. Once it has answered, the device is done with the job.
  virtual std::optional<Answer> poll() = 0;

  // Keeps a job that has not answered, and the code that it may be running, for good.
  static void abandon(std::unique_ptr<Job> job);

 protected:
  virtual void start(const Task& task, MutableBytes input, MutableBytes room) = 0;

  // The answer for a library that says that it wrote so many bytes.
  [[nodiscard]] Answer wrote(size_t size) const;

 private:
  std::vector<u8> input_;
  std::vector<u8> output_;
  size_t room_ = 0;
  Job* abandoned_before_ = nullptr;
};

struct DeviceLimits {
  size_t max_piece;       // raw bytes in one job of compression
  size_t max_decoded;     // bytes on either side of one job of decoding
  size_t min_compressed;  // bytes to decode
  size_t window;          // jobs in flight for one call
  size_t max_jobs;        // and for all calls
  bool always_final;      // whether it ignores Task::last, and writes one final block
};

class Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  virtual ~Device() = default;

  [[nodiscard]] virtual const DeviceLimits& limits() const = 0;

  // Null if the process cannot have another just now. Thread-safe.
  virtual std::unique_ptr<Job> new_job() = 0;
};

struct Startup {
  Cause cause;
  std::string detail;
};

// The device is null unless its library has started. Whether it works is still to be seen.
struct Opened {
  Startup startup;
  std::unique_ptr<Device> device = nullptr;
};

}  // namespace pleat
