#include "devices/self_test.h"

#include <algorithm>
#include <thread>

#include "devices/batch.h"

namespace pleat {
namespace {

// No match in it can lie beyond IAA's history.
constexpr size_t kSampleSize = 4096;

// Every executor on a machine starts at once.
constexpr int kTriesWhileBusy = 20;
constexpr auto kPauseWhileBusy = std::chrono::milliseconds(5);

std::vector<u8> sample() {
  std::string text;
  for (u32 i = 0; text.size() < kSampleSize; ++i) text += "pleat " + std::to_string(i * i * i);
  return {text.begin(), text.begin() + kSampleSize};
}

Startup failure(const Answer& answer) {
  const std::string status = "status " + std::to_string(answer.status);
  if (answer.bypassed) {
    return {Cause::kBypassed, answer.status == 0 ? "done in its own software" : status};
  }
  switch (answer.reason()) {
    case Fallback::kAbsent:
      return {Cause::kNoDevice, status};
    case Fallback::kBusy:
      return {Cause::kBusy, status};
    case Fallback::kLate:
      return {Cause::kFailedSelfTest, "no answer in time"};
    case Fallback::kWrongOutput:
      return {Cause::kFailedSelfTest, "wrong output"};
    default:
      return {Cause::kFailedSelfTest, status};
  }
}

class SelfTest {
 public:
  SelfTest(Accelerator& accelerator, const Patience& patience, const Referee& referee)
      : accelerator_(accelerator), deadline_(patience.first_deadline), referee_(referee) {}

  Startup write() {
    Startup whole = run({Direction::kCompress, raw_, raw_.size(), kFastLevel, true});
    if (whole.cause != Cause::kStarted) return whole;
    return run({Direction::kCompress, raw_, raw_.size(), kFastLevel, false});
  }

  Startup read() {
    const std::vector<u8> stream = referee_.compress(raw_);
    return run({Direction::kDecompress, stream, raw_.size()});
  }

 private:
  Startup run(const Task& task) {
    for (int tries = 1;; ++tries) {
      Batch batch(accelerator_, {&task, 1}, deadline_);
      const Answer answer = batch.next();
      if (answer.fallback != Fallback::kBusy || tries == kTriesWhileBusy) {
        return is_right(task, answer) ? Startup{Cause::kStarted, ""} : failure(answer);
      }
      std::this_thread::sleep_for(kPauseWhileBusy);
    }
  }

  bool is_right(const Task& task, const Answer& answer) {
    if (answer.fallback) return false;
    if (task.direction == Direction::kDecompress) return std::ranges::equal(answer.output, raw_);
    return referee_.approves(accelerator_.limits(), task, answer.output);
  }

  Accelerator& accelerator_;
  Clock::duration deadline_;
  Referee referee_;
  std::vector<u8> raw_ = sample();
};

}  // namespace

Startups self_test(Accelerator& accelerator, const Patience& patience, const Referee& referee) {
  SelfTest test(accelerator, patience, referee);
  const Startup writing = test.write();
  // A library that finds no device must not be called again, and one that has hung is resting.
  const bool can_go_on = writing.cause != Cause::kNoDevice && !accelerator.is_resting();
  return {writing, can_go_on ? test.read() : writing};
}

}  // namespace pleat
