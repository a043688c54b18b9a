#include "scan/run_decoder.h"

#include <algorithm>
#include <vector>

namespace pleat::scan {
namespace {

// A device decodes a run from its start, even if the call wants only its end.
constexpr u32 kMostSkipped = 1U << 20;

u32 sum_of(ColumnVector values) {
  return by_width(values.type, [&]<class T>(T) {
    u32 sum = 0;
    for (size_t row = 0; row < values.rows; ++row) sum += values.get<T>(row);
    return sum;
  });
}

// Runs as a device takes them.
struct DeviceRuns {
  std::vector<u8> input;
  Cursor end;
};

// Empty for runs that do not suit a device: few, damaged, or of a kind that QPL reads differently.
std::optional<DeviceRuns> for_device(const Runs& runs, ColumnVector out) {
  // QPL refuses a width of 0, and for a width of 1 it lists the positions of the set bits.
  if (runs.bit_width < 2 || out.width() > sizeof(u32) || out.rows < kLeastDeviceRows ||
      runs.start.done > kMostSkipped) {
    return std::nullopt;
  }
  bool is_regular = true;
  size_t last_byte = 0;
  const auto end = walk(runs, out.rows, [&](const Run& run, size_t, size_t, size_t) {
    is_regular = is_regular && run.count > 0 && !run.is_cut;
    last_byte = run.end;
  });
  if (!end || !is_regular) return std::nullopt;

  std::vector<u8> input(1 + last_byte - runs.start.offset, runs.bit_width);
  std::ranges::copy(runs.data.first(last_byte).subspan(runs.start.offset), input.begin() + 1);
  // QPL's software reports short input if the last run repeats across a multiple of 4,096 values.
  // So one more run follows, of a single zero, which is never reached.
  input.push_back(1 << 1);
  input.resize(input.size() + (runs.bit_width + 7) / 8);
  return DeviceRuns{std::move(input), *end};
}

// Fills `out` if the answer has the right size, and its values have the sum that the device gave.
// Unless the device `is_proven`, they must also equal software's. It may scribble on `out`.
bool accept(const Answer& answer, bool is_proven, const Kernels& kernels, const Runs& runs,
            ColumnVector out) {
  if (answer.output.size() != out.bytes().size()) return false;
  if (is_proven) {
    std::ranges::copy(answer.output, out.data);
  } else if (!kernels.decode(runs, out) || !std::ranges::equal(answer.output, out.bytes())) {
    return false;
  }
  return sum_of(out) == answer.sum;
}

bool decode_on(Offload& device, Bytes input, const Kernels& kernels, const Runs& runs,
               ColumnVector out) {
  RunRecord& record = device.run_record();
  if (record.is_barred.load(kRelaxed)) {
    device.fall_back({Fallback::kUnsuitable}, nullptr);
    return false;
  }
  const Task task{.direction = Direction::kDecodeRuns,
                  .input = input,
                  .raw_size = out.bytes().size(),
                  .first_value = runs.start.done,
                  .value_size = static_cast<u32>(out.width())};
  const std::unique_ptr<Answers> answers = device.offer({&task, 1});
  const Answer answer = answers->next();

  // A value takes 1, 2 or 4 bytes.
  static_assert(size_t{kMaxBitWidth} * 3 + sizeof(u32) / 2 < RunRecord::kShapes);
  std::atomic<bool>& is_proven = record.is_proven[runs.bit_width * 3 + task.value_size / 2];
  if (accept(answer, is_proven.load(kRelaxed), kernels, runs, out)) {
    is_proven.store(true, kRelaxed);
    return true;
  }
  // A work queue may allow deflate but not runs. Then the device must stay in use for deflate.
  if (!is_proven.load(kRelaxed) &&
      (answer.reason() == Fallback::kFailed || answer.reason() == Fallback::kWrongOutput)) {
    record.is_barred.store(true, kRelaxed);
    device.excuse(answer);
  } else {
    device.fall_back(answer, nullptr);
  }
  return false;
}

}  // namespace

std::optional<Cursor> decode_runs(Route& route, const Kernels& kernels, const Runs& runs,
                                  ColumnVector out) {
  const Clock::time_point start = Clock::now();
  const auto work_up_to = [&](Cursor end) {
    return Work::since(start, out.bytes().size(), end.offset - runs.start.offset);
  };
  const std::optional<DeviceRuns> offered =
      route.has_device(Direction::kDecodeRuns) ? for_device(runs, out) : std::nullopt;
  if (offered) {
    Offload* device = route.choose(Direction::kDecodeRuns, 1);
    if (device != nullptr && decode_on(*device, offered->input, kernels, runs, out)) {
      device->count(Direction::kDecodeRuns, work_up_to(offered->end));
      return offered->end;
    }
  }
  const std::optional<Cursor> end = kernels.decode(runs, out);
  if (end) route.count_software(Direction::kDecodeRuns, work_up_to(*end));
  return end;
}

}  // namespace pleat::scan
