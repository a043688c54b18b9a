// A stand-in for QPL with an IAA behind it. A job advances only when it is checked.

#include <new>
#include <utility>

#include "device.h"
#include "devices/qpl/abi.h"

namespace pleat::stand_in {
namespace {

constexpr int kHistoryBits = 12;
constexpr size_t kMaxTransfer = size_t{2} << 20;
constexpr int kNotSubmitted = 7;
constexpr int kEmptyInput = 57;
constexpr int kPageFault = 303;

struct Job {
  qpl::JobHead head;
  qpl::JobBody body;
  Request request;
  Fault fault;
  int passes_left;
};

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

const char* qpl_get_library_version() {
  return script().fault == Fault::kWrongVersion ? "2.0.0-stand-in" : "1.9.0-stand-in";
}

int qpl_get_job_size(u32 /*path*/, u32* size) {
  *size = sizeof(Job);
  return qpl::kOk;
}

int qpl_init_job(u32 path, qpl::JobHead* head) {
  ++script().set_ups;
  new (head) Job{};
  const bool is_shut_out =
      script().fault == Fault::kNoDevice || script().fault == Fault::kNoPermission;
  return is_shut_out && path == qpl::kHardwarePath ? qpl::kNoWorkQueue : qpl::kOk;
}

int qpl_submit_job(qpl::JobHead* head) {
  if (head->input_size == 0) return kEmptyInput;
  if (head->input_size > kMaxTransfer || head->output_size > kMaxTransfer) {
    return qpl::kTransferTooLarge;
  }
  Job& job = *reinterpret_cast<Job*>(head);
  job.request = {head->operation == qpl::kCompress,
                 (head->flags & qpl::kLast) != 0,
                 kHistoryBits,
                 {head->input, head->input_size},
                 {head->output, head->output_size}};
  if (head->operation == qpl::kExtract) {
    job.request.value_size = 1U << (job.body.output_width - 1);
    job.request.first_value = job.body.first_value;
  }
  job.fault = admit(job.request);
  if (job.fault == Fault::kBusy) return qpl::kQueuesBusy;
  job.passes_left = 2;
  return qpl::kOk;
}

int qpl_check_job(qpl::JobHead* head) {
  Job& job = *reinterpret_cast<Job*>(head);
  if (job.passes_left == 0) return kNotSubmitted;
  if (must_wait(job.request) || --job.passes_left > 0) return qpl::kInProgress;
  const Result result = finish(job.request, job.fault);
  head->produced += result.size;
  job.body.sum = result.sum;
  // The worst case: it does not say where the stream ended.
  head->consumed += std::exchange(head->input_size, 0);
  if (result.outcome == Outcome::kTooFarBack) return qpl::kDistanceTooFar;
  return result.outcome == Outcome::kDone ? qpl::kOk : kPageFault;
}

int qpl_fini_job(qpl::JobHead* /*head*/) { return qpl::kOk; }
}
#pragma GCC visibility pop

}  // namespace pleat::stand_in
