#include "devices/binding/device.h"

#include <algorithm>
#include <atomic>

#include "base/atomics.h"
#include "devices/binding/library.h"

namespace pleat {
namespace {

// Both vendors ask for an eighth more than the input, and some for headers.
constexpr size_t room_to_compress(size_t size) { return size + size / 4 + 4096; }

// Growing fills the memory, which also spares the device a page fault.
MutableBytes first_of(std::vector<u8>& buffer, size_t size) {
  if (buffer.size() < size) buffer.resize(size);
  return {buffer.data(), size};
}

// The head of a list of all abandoned jobs, so that a leak checker sees them as still in use.
std::atomic<Job*> last_abandoned = nullptr;

}  // namespace

void Job::submit(const Task& task) {
  room_ = task.direction == Direction::kCompress ? room_to_compress(task.raw_size) : task.raw_size;
  const MutableBytes input = first_of(input_, task.input.size());
  std::ranges::copy(task.input, input.begin());
  start(task, input, first_of(output_, room_));
}

void Job::abandon(std::unique_ptr<Job> job) {
  keep_pleat_loaded();
  Job* kept = job.release();
  kept->abandoned_before_ = last_abandoned.exchange(kept, kRelaxed);
}

Answer Job::wrote(size_t size) const {
  if (size == 0 || size > room_) return {Fallback::kWrongOutput};
  return {std::nullopt, 0, {output_.data(), size}};
}

}  // namespace pleat
