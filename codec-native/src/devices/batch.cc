#include "devices/batch.h"

#include <algorithm>
#include <thread>
#include <utility>

namespace pleat {
namespace {

// Most jobs end sooner than the shortest sleep, so a wait starts by yielding.
constexpr auto kYieldFor = std::chrono::microseconds(100);
constexpr auto kSleep = std::chrono::microseconds(50);

}  // namespace

Batch::~Batch() {
  await(flights_.size());
  while (!flights_.empty()) drop_first();
}

Answer Batch::next() {
  if (std::exchange(has_answered_, true)) drop_first();
  fill_window();
  await(1);

  // This call's own jobs may be what kept the device busy: send fewer, and try this one alone.
  Flight& first = flights_.front();
  if (first.job && first.answer.value_or(Answer{}).fallback == Fallback::kBusy &&
      first.had_company) {
    window_ = std::max<size_t>(1, window_ / 2);
    await(flights_.size());
    submit(first);
    await(1);
  }
  return first.answer.value_or(Answer{Fallback::kLate});
}

void Batch::fill_window() {
  while (!waiting_.empty() && flights_.size() < window_) {
    const Task& task = waiting_.front();
    if (!stopped_ && accelerator_.is_resting()) stop(Fallback::kResting);
    if (!stopped_ && !accelerator_.can_take(task)) stop(Fallback::kUnsuitable);

    // This fallback is the answer unless a job is submitted below.
    Flight& flight = flights_.emplace_back(Flight{&task});
    flight.answer = Answer{stopped_.value_or(Fallback::kBusy)};
    if (!stopped_) flight.job = accelerator_.take_job();
    if (flight.job) {
      flight.had_company = flights_.size() > 1 || (window_ > 1 && waiting_.size() > 1);
      submit(flight);
    } else if (!stopped_ && flights_.size() > 1) {
      // One of this call's own jobs will soon be free.
      flights_.pop_back();
      return;
    }
    waiting_ = waiting_.subspan(1);
  }
}

void Batch::submit(Flight& flight) {
  flight.job->submit(*flight.task);
  flight.answer.reset();
  flight.due = Clock::now() + deadline_;
}

void Batch::poll(Flight& flight) {
  if (flight.answer) return;
  // The clock comes first, so that a pause of this thread cannot make a finished job late.
  const bool is_overdue = Clock::now() > flight.due;
  flight.answer = flight.job->poll();
  if (flight.answer || !is_overdue) return;
  // A job may need this thread's poll to take its next step, so it gets one short extension.
  if (!std::exchange(flight.is_extended, true)) {
    flight.due = Clock::now() + deadline_ / 16;
    return;
  }
  accelerator_.abandon(std::move(flight.job));
  flight.answer = Answer{Fallback::kLate};
}

void Batch::await(size_t count) {
  const auto has_answer = [](const Flight& flight) { return flight.answer.has_value(); };
  for (const Clock::time_point start = Clock::now();;) {
    for (Flight& flight : flights_) poll(flight);
    if (std::all_of(flights_.begin(), flights_.begin() + count, has_answer)) return;
    if (Clock::now() - start < kYieldFor) {
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(kSleep);
    }
  }
}

void Batch::drop_first() {
  if (flights_.front().job) accelerator_.give_back(std::move(flights_.front().job));
  flights_.pop_front();
}

}  // namespace pleat
