// A device that has started: its idle jobs, and its health.
#pragma once

#include <atomic>
#include <mutex>

#include "base/route.h"
#include "devices/binding/device.h"

namespace pleat {

struct Patience {
  // A job takes well under a millisecond, but a thread that waits for it may be off the CPU.
  Clock::duration deadline = std::chrono::seconds(2);
  // The first job also attaches the process to the device.
  Clock::duration first_deadline = std::chrono::seconds(10);
  Clock::duration first_rest = std::chrono::seconds(10);
  Clock::duration longest_rest = std::chrono::minutes(10);
};

// Thread-safe.
class Accelerator {
 public:
  // This many failures in a row make the device rest. One more failure after a rest starts a rest
  // that is twice as long.
  static constexpr int kStrikes = 3;
  // A device that has left this many jobs unanswered gets no more, because their memory is lost.
  static constexpr size_t kMaxAbandoned = 64;

  Accelerator(std::unique_ptr<Device> device, const Patience& patience)
      : device_(std::move(device)), patience_(patience), next_rest_(patience.first_rest) {
    idle_.reserve(limits().max_jobs);
  }

  [[nodiscard]] const DeviceLimits& limits() const { return device_->limits(); }
  [[nodiscard]] bool can_take(const Task& task) const;

  // Null if every job is in use.
  std::unique_ptr<Job> take_job();
  void give_back(std::unique_ptr<Job> job);
  // Gives up a job that is past its deadline, and makes the device rest.
  void abandon(std::unique_ptr<Job> job);

  void note_success();
  void note_failure();
  [[nodiscard]] bool is_resting() const { return Clock::now() < rests_until_.load(kRelaxed); }

  RunRecord& run_record() { return run_record_; }

 private:
  void strike(int strikes);

  const std::unique_ptr<Device> device_;
  const Patience patience_;
  std::atomic<Clock::time_point> rests_until_ = Clock::time_point::min();
  std::atomic<int> strikes_ = 0;
  RunRecord run_record_;

  std::mutex mutex_;
  Clock::duration next_rest_;
  std::vector<std::unique_ptr<Job>> idle_;
  size_t jobs_ = 0;
  size_t abandoned_ = 0;
};

}  // namespace pleat
