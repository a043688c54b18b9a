#include "devices/qpl/device.h"

#include <algorithm>

#include "devices/binding/library.h"
#include "devices/qpl/abi.h"

namespace pleat::qpl {
namespace {

// A job that is not the last keeps its final bits to itself, so it cannot end on a byte. Instead
// every job is a whole stream of one block, which Verifier reopens. Input that does not shrink
// becomes stored blocks, and one of those holds 65,535 bytes. With 4 KiB of history, little is
// lost by the cuts.
constexpr DeviceLimits kLimits{.max_piece = 65'535,
                               .max_decoded = size_t{2} << 20,
                               .min_compressed = 1,
                               .window = 16,
                               .max_jobs = 256,
                               .always_final = true};

Fallback reason_for(int status) {
  switch (status) {
    case kQueuesBusy:
      return Fallback::kBusy;
    case kDistanceTooFar:
    case kTransferTooLarge:
      return Fallback::kUnsuitable;
    default:
      return Fallback::kFailed;
  }
}

class QplJob final : public Job {
 public:
  QplJob(const Functions& functions, u32 path) : qpl_(functions) {
    u32 size = 0;
    set_up_ = qpl_.job_size(path, &size);
    if (set_up_ != kOk) return;
    memory_.resize(std::max<size_t>(size, sizeof(JobHead) + sizeof(JobBody)));
    set_up_ = qpl_.init(path, &head());
  }

  ~QplJob() override {
    if (set_up_ == kOk) qpl_.fini(&head());
  }

  [[nodiscard]] int set_up_status() const { return set_up_; }

  // Dynamic codes take the device two passes, and this call is what starts the second.
  std::optional<Answer> poll() override {
    const int status = submitted_ == kOk ? qpl_.check(&head()) : submitted_;
    if (status == kInProgress) return std::nullopt;
    if (status != kOk) return Answer{reason_for(status), status};
    const bool left_input = head().operation == kDecompress && head().input_size != 0;
    Answer answer = left_input ? Answer{Fallback::kWrongOutput} : wrote(head().produced);
    answer.sum = body().sum;
    return answer;
  }

 private:
  JobHead& head() { return *reinterpret_cast<JobHead*>(memory_.data()); }
  JobBody& body() { return *reinterpret_cast<JobBody*>(memory_.data() + sizeof(JobHead)); }

  void describe_runs(const Task& task) {
    head().operation = kExtract;
    JobBody& runs = body();
    runs.parser = kParquetRuns;
    runs.bit_width = task.input.front();
    runs.output_width = std::bit_width(task.value_size);
    runs.value_count = task.first_value + task.raw_size / task.value_size;
    runs.first_value = task.first_value;
    runs.last_value = runs.value_count - 1;
  }

  void start(const Task& task, MutableBytes input, MutableBytes room) override {
    const bool compress = task.direction == Direction::kCompress;
    head() = {.input = input.data(),
              .input_size = static_cast<u32>(input.size()),
              .consumed = 0,
              .output = room.data(),
              .output_size = static_cast<u32>(room.size()),
              .produced = 0,
              .operation = compress ? kCompress : kDecompress,
              // Software verifies the output, which a third pass on the device would only repeat.
              .flags = kFirst | kLast | (compress ? kDynamicHuffman | kOmitVerify : 0),
              .crc = 0,
              .xor_sum = 0,
              .last_bits = 0,
              .level = kLevel};
    if (task.direction == Direction::kDecodeRuns) describe_runs(task);
    submitted_ = qpl_.submit(&head());
  }

  Functions qpl_;
  std::vector<u8> memory_;
  int set_up_;
  int submitted_ = kOk;
};

class QplDevice final : public Device {
 public:
  QplDevice(const Functions& functions, u32 path) : qpl_(functions), path_(path) {}

  [[nodiscard]] const DeviceLimits& limits() const override { return kLimits; }

  std::unique_ptr<Job> new_job() override {
    auto job = std::make_unique<QplJob>(qpl_, path_);
    if (job->set_up_status() != kOk) return nullptr;
    return job;
  }

 private:
  Functions qpl_;
  u32 path_;
};

}  // namespace

Opened open(const std::string& library_name, bool hardware) {
  Library library(library_name);
  if (!library.is_loaded()) return {{Cause::kNoLibrary, library.error()}};
  Functions qpl{};
  if (!(library.find("qpl_get_library_version", qpl.version) &&
        library.find("qpl_get_job_size", qpl.job_size) && library.find("qpl_init_job", qpl.init) &&
        library.find("qpl_submit_job", qpl.submit) && library.find("qpl_check_job", qpl.check) &&
        library.find("qpl_fini_job", qpl.fini))) {
    return {{Cause::kWrongVersion, library.error()}};
  }
  const std::string version = qpl.version();
  const std::string name = "QPL " + version;
  if (!version.starts_with("1.")) return {{Cause::kWrongVersion, name}};

  const u32 path = hardware ? kHardwarePath : kSoftwarePath;
  const int status = QplJob(qpl, path).set_up_status();
  if (status != kOk) {
    return {{status == kNoAccelConfig ? Cause::kNoAccelConfig : Cause::kNoDevice,
             name + ", status " + std::to_string(status)}};
  }
  return {{Cause::kStarted, name}, std::make_unique<QplDevice>(qpl, path)};
}

}  // namespace pleat::qpl
