#include "scan/run_task.h"

#include <algorithm>

namespace pleat {
namespace {

// A device decodes a run from its start, even if the call wants only its end.
constexpr u32 kMostSkipped = 1U << 20;

u32 sum_of(scan::ColumnVector values) {
  return by_width(values.type, [&]<class T>(T) {
    u32 sum = 0;
    for (size_t row = 0; row < values.rows; ++row) sum += values.get<T>(row);
    return sum;
  });
}

}  // namespace

std::optional<RunTask> RunTask::of(const scan::Runs& runs, scan::ColumnVector out) {
  // QPL refuses a width of 0, and for a width of 1 it lists the positions of the set bits.
  if (runs.bit_width < 2 || out.width() > sizeof(u32) || out.rows < kLeastRows ||
      runs.start.done > kMostSkipped) {
    return std::nullopt;
  }
  bool is_regular = true;
  size_t last_byte = 0;
  const auto end = walk(runs, out.rows, [&](const scan::Run& run, size_t, size_t, size_t) {
    is_regular = is_regular && run.count > 0 && !run.is_cut;
    last_byte = run.end;
  });
  if (!end || !is_regular) return std::nullopt;
  return RunTask(runs, runs.data.first(last_byte).subspan(runs.start.offset), *end, out);
}

RunTask::RunTask(const scan::Runs& runs, Bytes used, scan::Cursor end, scan::ColumnVector out)
    : runs_(runs), end_(end), input_(1 + used.size(), runs.bit_width) {
  std::ranges::copy(used, input_.begin() + 1);
  // QPL's software takes the input for short if its last run repeats across a multiple of 4,096
  // values. So one more follows, of a single zero, which is never reached.
  input_.push_back(1 << 1);
  input_.resize(input_.size() + (runs.bit_width + 7) / 8);
  task_ = {.direction = Direction::kDecodeRuns,
           .input = input_,
           .raw_size = out.bytes().size(),
           .first_value = runs.start.done,
           .value_size = static_cast<u32>(out.width())};
}

bool RunTask::accept(const Answer& answer, const scan::Kernels& kernels, bool in_full,
                     scan::ColumnVector out) const {
  if (answer.output.size() != out.bytes().size()) return false;
  if (in_full) {
    if (!kernels.decode(runs_, out) || !std::ranges::equal(answer.output, out.bytes()))
      return false;
  } else {
    std::ranges::copy(answer.output, out.data);
  }
  return sum_of(out) == answer.sum;
}

}  // namespace pleat
