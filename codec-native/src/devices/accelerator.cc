#include "devices/accelerator.h"

#include <algorithm>

namespace pleat {

bool Accelerator::can_take(const Task& task) const {
  if (task.raw_size < kMinDeviceSize) return false;
  if (task.direction == Direction::kCompress) return task.raw_size <= limits().max_piece;
  return task.input.size() >= limits().min_compressed &&
         std::max(task.input.size(), task.raw_size) <= limits().max_decoded;
}

std::unique_ptr<Job> Accelerator::take_job() {
  const std::scoped_lock lock(mutex_);
  std::unique_ptr<Job> job;
  if (!idle_.empty()) {
    job = std::move(idle_.back());
    idle_.pop_back();
  } else if (jobs_ < limits().max_jobs) {
    job = device_->new_job();
    if (job) ++jobs_;
  }
  return job;
}

void Accelerator::give_back(std::unique_ptr<Job> job) {
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(job));
}

void Accelerator::abandon(std::unique_ptr<Job> job) {
  Job::abandon(std::move(job));
  const std::scoped_lock lock(mutex_);
  --jobs_;
  strike(kStrikes);
  if (++abandoned_ >= kMaxAbandoned) rests_until_.store(Clock::time_point::max(), kRelaxed);
}

void Accelerator::note_success() {
  if (strikes_.load(kRelaxed) == 0) return;
  const std::scoped_lock lock(mutex_);
  // A job that was submitted before the rest began does not show that the device has recovered.
  if (is_resting()) return;
  strikes_.store(0, kRelaxed);
  next_rest_ = patience_.first_rest;
}

void Accelerator::note_failure() {
  const std::scoped_lock lock(mutex_);
  strike(1);
}

void Accelerator::strike(int strikes) {
  if (is_resting()) return;
  const int total = std::min(strikes_.load(kRelaxed) + strikes, kStrikes);
  strikes_.store(total, kRelaxed);
  if (total < kStrikes) return;
  rests_until_.store(Clock::now() + next_rest_, kRelaxed);
  next_rest_ = std::min(2 * next_rest_, patience_.longest_rest);
}

}  // namespace pleat
