#include "devices/qatzip/device.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <limits>
#include <mutex>
#include <system_error>
#include <thread>

#include "base/atomics.h"
#include "devices/binding/library.h"
#include "devices/qatzip/abi.h"

namespace pleat::qatzip {
namespace {

// QATzip cuts a piece into buffers and keeps those in flight itself. A stream to decode must fit
// one buffer. Their size stays the default, because the first session to use an instance allocates
// them for every later one, and another user of QATzip in this process may come first.
constexpr DeviceLimits kLimits{.max_piece = size_t{8} * kDefaultBufferSize,
                               .max_decoded = kDefaultBufferSize,
                               .min_compressed = kLeastMinInputSize,
                               .window = 4,
                               .max_jobs = 32,
                               .always_final = false};

// With older drivers, QATzip quietly gives level 9 to zlib.
constexpr int kHighestOnDevice = 8;

std::atomic<i64> software_calls = 0;

// One session, on whichever thread. Its calls block, with no deadline.
class Channel {
 public:
  struct Result {
    int status;
    u32 consumed;
    u32 produced;
    bool bypassed = false;
  };

  Channel(const Functions& functions, bool hardware) : qatzip_(functions), hardware_(hardware) {}
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel() { close(); }

  // Sets the session up for this task, unless it is. A call on a session whose set-up failed would
  // write QATzip's own kind of gzip.
  int prepare(const Task& task) {
    const int level = std::clamp(task.level, 1, kHighestOnDevice);
    if (level_ != kClosed && (level_ == level || task.direction == Direction::kDecompress)) {
      return kOk;
    }
    close();
    // Without software behind it, QATzip reports a device that is missing or failing.
    const u8 backup = hardware_ ? 0 : 1;
    if (hardware_) {
      const int status = qatzip_.init(&session_, backup);
      if (status != kOk && status != kAlreadyDone) return status;
    }
    Parameters parameters{};
    if (const int status = qatzip_.get_defaults(&parameters); status != kOk) return status;
    parameters.huffman = kDynamicHuffman;
    parameters.direction = kBothDirections;
    parameters.format = kRawDeflate;
    parameters.level = level;
    parameters.algorithm = kDeflate;
    parameters.software_backup = backup;
    parameters.buffer_size = kDefaultBufferSize;
    parameters.min_input_size = hardware_ ? kLeastMinInputSize : std::numeric_limits<u32>::max();
    const int status = qatzip_.set_up(&session_, &parameters);
    if (status == kOk) level_ = level;
    return status;
  }

  Result run(const Task& task, MutableBytes room) {
    Result result{kOk, static_cast<u32>(task.input.size()), static_cast<u32>(room.size())};
    const bool compress = task.direction == Direction::kCompress;
    session_.call_status = kUntouched;
    result.status = compress ? qatzip_.compress(&session_, task.input.data(), &result.consumed,
                                                room.data(), &result.produced, task.last ? 1 : 0)
                             : qatzip_.decompress(&session_, task.input.data(), &result.consumed,
                                                  room.data(), &result.produced);
    // Even without backup, QATzip 1.1 gives zlib all raw deflate to decode, and any work for which
    // it cannot lock memory. 1.2 refuses to decode it.
    result.bypassed = hardware_ && session_.call_status == kUntouched &&
                      (result.status == kOk || result.status == kFailure);
    // A session that is left inside a stream spoils the next one. In software, one that was cut
    // short cannot be told from a whole one.
    const bool is_whole = result.status == kOk && result.consumed == task.input.size() &&
                          (compress || result.produced == room.size());
    if (!is_whole || !hardware_ || result.bypassed) close();
    return result;
  }

  [[nodiscard]] bool is_hardware() const { return hardware_; }

 private:
  static constexpr int kClosed = 0;

  void close() {
    if (level_ != kClosed) qatzip_.tear_down(&session_);
    session_ = {};
    level_ = kClosed;
  }

  Functions qatzip_;
  bool hardware_;
  Session session_;
  int level_ = kClosed;
};

// A thread of its own waits in QATzip, so that the caller can keep a deadline.
class QatJob final : public Job {
 public:
  QatJob(const Functions& functions, bool hardware)
      : channel_(functions, hardware), worker_([this] { serve(); }) {}

  ~QatJob() override {
    tell(State::kClosing);
    worker_.join();
  }

  std::optional<Answer> poll() override {
    if (state_.load(std::memory_order_acquire) != State::kAnswered) return std::nullopt;
    return answer_;
  }

 private:
  enum class State : u8 { kAnswered, kWorking, kClosing };

  void start(const Task& task, MutableBytes input, MutableBytes room) override {
    task_ = task;
    task_.input = input;
    room_for_task_ = room;
    tell(State::kWorking);
  }

  void tell(State state) {
    const std::scoped_lock lock(mutex_);
    state_.store(state, kRelaxed);
    told_.notify_one();
  }

  void serve() {
    while (true) {
      {
        std::unique_lock lock(mutex_);
        told_.wait(lock, [this] { return state_.load(kRelaxed) != State::kAnswered; });
        if (state_.load(kRelaxed) == State::kClosing) return;
      }
      answer_ = work();
      state_.store(State::kAnswered, std::memory_order_release);
    }
  }

  Answer work() {
    if (!channel_.is_hardware() && software_calls.fetch_add(1, kRelaxed) >= kMaxSoftwareCalls) {
      return {Fallback::kResting};
    }
    if (const int status = channel_.prepare(task_); status != kOk) {
      return {Fallback::kAbsent, status};
    }
    const Channel::Result result = channel_.run(task_, room_for_task_);
    if (result.bypassed) {
      return {.fallback = Fallback::kFailed, .status = result.status, .bypassed = true};
    }
    if (result.status == kOk) {
      return result.consumed == task_.input.size() ? wrote(result.produced)
                                                   : Answer{Fallback::kWrongOutput};
    }
    return {result.status == kNoFreeInstance ? Fallback::kBusy : Fallback::kFailed, result.status};
  }

  Channel channel_;
  Task task_{};
  MutableBytes room_for_task_;
  Answer answer_;
  std::atomic<State> state_ = State::kAnswered;
  std::mutex mutex_;
  std::condition_variable told_;
  std::thread worker_;
};

class QatDevice final : public Device {
 public:
  QatDevice(const Functions& functions, bool hardware) : qatzip_(functions), hardware_(hardware) {}

  [[nodiscard]] const DeviceLimits& limits() const override { return kLimits; }

  std::unique_ptr<Job> new_job() override {
    try {
      return std::make_unique<QatJob>(qatzip_, hardware_);
    } catch (const std::system_error&) {
      return nullptr;
    }
  }

 private:
  Functions qatzip_;
  bool hardware_;
};

}  // namespace

Opened open(const std::string& library_name, bool hardware) {
  Library library(library_name);
  if (!library.is_loaded()) return {{Cause::kNoLibrary, library.error()}};
  Functions qatzip{};
  if (!(library.find("qzInit", qatzip.init) && library.find("qzGetDefaults", qatzip.get_defaults) &&
        library.find("qzSetupSession", qatzip.set_up) &&
        library.find("qzCompress", qatzip.compress) &&
        library.find("qzDecompress", qatzip.decompress) &&
        library.find("qzTeardownSession", qatzip.tear_down))) {
    return {{Cause::kWrongVersion, library.error()}};
  }
  // It would print a line for every block that it cannot do. Pleat reports each reason once.
  int (*set_log_level)(int) = nullptr;
  if (library.find("qzSetLogLevel", set_log_level)) set_log_level(kLogNothing);
  return {{Cause::kStarted, "QATzip"}, std::make_unique<QatDevice>(qatzip, hardware)};
}

}  // namespace pleat::qatzip
