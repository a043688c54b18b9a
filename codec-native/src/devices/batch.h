// The tasks of one call, several of them in flight on a device at a time.
#pragma once

#include <deque>
#include <span>

#include "devices/accelerator.h"

namespace pleat {

class Batch final : public Answers {
 public:
  Batch(Accelerator& accelerator, std::span<const Task> tasks, Clock::duration deadline)
      : accelerator_(accelerator),
        waiting_(tasks),
        deadline_(deadline),
        window_(accelerator.limits().window) {}
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;
  // Waits for what is still in flight, as far as its deadline.
  ~Batch() override;

  Answer next() override;
  void stop(Fallback reason) override { stopped_ = reason; }

 private:
  struct Flight {
    const Task* task;
    std::unique_ptr<Job> job = nullptr;
    std::optional<Answer> answer = std::nullopt;
    Clock::time_point due = {};
    bool had_company = false;
    bool is_extended = false;
  };

  void fill_window();
  void submit(Flight& flight);
  void poll(Flight& flight);
  // Returns when the first `count` flights have their answers.
  void await(size_t count);
  void drop_first();

  Accelerator& accelerator_;
  std::span<const Task> waiting_;
  Clock::duration deadline_;
  size_t window_;
  std::deque<Flight> flights_;
  bool has_answered_ = false;
  std::optional<Fallback> stopped_;
};

}  // namespace pleat
