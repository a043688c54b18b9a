// Parquet's runs as a device takes them, and the checks on its answer. Runs have no checksum.
#pragma once

#include <atomic>

#include "devices/binding/device.h"
#include "scan/kernels.h"

namespace pleat {

class RunTask {
 public:
  // Software is done with fewer before a device would have answered.
  static constexpr size_t kLeastRows = 4096;
  // Bit widths times the sizes of a value.
  static constexpr size_t kShapes = size_t{scan::kMaxBitWidth + 1} * 3;

  // Empty for runs that are no work for a device: few, damaged, or of a kind that QPL reads
  // differently. The task refers to their bytes.
  static std::optional<RunTask> of(const scan::Runs& runs, scan::ColumnVector out);

  RunTask(RunTask&&) = default;

  [[nodiscard]] const Task& task() const { return task_; }
  [[nodiscard]] scan::Cursor end() const { return end_; }
  [[nodiscard]] size_t shape() const { return runs_.bit_width * 3 + task_.value_size / 2; }

  // Fills `out` if the answer has the right size, and its values have the sum that the device gave.
  // `in_full` compares them with software's instead of trusting that. Scribbles on `out` otherwise.
  [[nodiscard]] bool accept(const Answer& answer, const scan::Kernels& kernels, bool in_full,
                            scan::ColumnVector out) const;

 private:
  RunTask(const scan::Runs& runs, Bytes used, scan::Cursor end, scan::ColumnVector out);

  scan::Runs runs_;
  scan::Cursor end_;
  std::vector<u8> input_;
  Task task_;
};

// A device's self-test for runs is its first task of each shape, which software repeats.
struct RunRecord {
  std::array<std::atomic<bool>, RunTask::kShapes> is_proven{};
  std::atomic<bool> is_barred = false;
};

}  // namespace pleat
