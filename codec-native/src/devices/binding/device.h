// What a vendor's library looks like to the rest of devices/.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/task.h"

namespace pleat {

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

  // Keeps a job that has not answered until the process ends, and keeps Pleat's code loaded for it.
  static void abandon(std::unique_ptr<Job> job);

 protected:
  virtual void start(const Task& task, MutableBytes input, MutableBytes room) = 0;

  // The answer for a job whose library reports `size` bytes of output.
  [[nodiscard]] Answer wrote(size_t size) const;

 private:
  std::vector<u8> input_;
  std::vector<u8> output_;
  size_t room_ = 0;
  Job* abandoned_before_ = nullptr;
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

// How an engine's start went, in one direction. Java knows these numbers.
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
