#include "devices/device_route.h"

#include <algorithm>

#include "devices/batch.h"

namespace pleat {
namespace {

constexpr int kStoredLevel = 0;

constexpr u8 bit_of(Engine engine) { return 1U << static_cast<u32>(engine); }

}  // namespace

// The devices that the setting allows, the best first. IAA is the quicker to answer, but its short
// history makes larger output, so `auto` lets it write only `fast`.
std::span<const Engine> DeviceRoute::candidates(Direction direction) const {
  static constexpr std::array kDevices{Engine::kIaa, Engine::kQat};
  const bool writes = direction == Direction::kCompress;
  if (setting_ == Engine::kSoftware || (writes && level() == kStoredLevel)) return {};
  if (direction == Direction::kDecodeRuns) {
    if (setting_ == Engine::kAuto) return std::span<const Engine>(kDevices).first(1);
    if (setting_ != Engine::kIaa && setting_ != Engine::kQplSoftware) return {};
  }
  if (setting_ != Engine::kAuto) return {&setting_, 1};
  return std::span<const Engine>(kDevices).subspan(writes && level() != kFastLevel ? 1 : 0);
}

Accelerator* DeviceRoute::accelerator_of(Engine engine, Direction direction) const {
  return engines_.started(engine, direction, /*proven=*/setting_ == Engine::kAuto);
}

bool DeviceRoute::has_device(Direction direction) const {
  return std::ranges::any_of(candidates(direction), [&](Engine engine) {
    return (refused_ & bit_of(engine)) == 0 && accelerator_of(engine, direction) != nullptr;
  });
}

Offload* DeviceRoute::choose(Direction direction, size_t blocks) {
  was_used_ = true;
  for (const Engine engine : candidates(direction)) {
    Accelerator* accelerator = accelerator_of(engine, direction);
    if (accelerator == nullptr) continue;
    const bool is_refused = (refused_ & bit_of(engine)) != 0;
    if (!is_refused && !accelerator->is_resting()) {
      std::optional<Chosen>& chosen = chosen_[static_cast<size_t>(engine)];
      return chosen ? &*chosen : &chosen.emplace(*this, engine, *accelerator);
    }
    engines_.counters().add(engine, is_refused ? Fallback::kUnsuitable : Fallback::kResting,
                            blocks);
  }
  return nullptr;
}

void DeviceRoute::count_software(Direction direction, const Work& work) {
  was_used_ = true;
  engines_.counters().add(Engine::kSoftware, direction, work);
}

std::unique_ptr<Answers> DeviceRoute::Chosen::offer(std::span<const Task> tasks) {
  return std::make_unique<Batch>(accelerator_, tasks, route_.engines_.deadline());
}

void DeviceRoute::Chosen::count(Direction direction, const Work& work) {
  accelerator_.note_success();
  route_.engines_.counters().add(engine_, direction, work);
}

void DeviceRoute::Chosen::excuse(const Answer& answer) {
  route_.engines_.counters().add(engine_, answer.reason(), 1, answer.status);
}

void DeviceRoute::Chosen::fall_back(const Answer& answer, Answers* rest) {
  excuse(answer);
  switch (answer.reason()) {
    case Fallback::kAbsent:
    case Fallback::kFailed:
    case Fallback::kWrongOutput:
      accelerator_.note_failure();
      break;
    case Fallback::kUnsuitable:
      route_.refused_ |= bit_of(engine_);
      if (rest != nullptr) rest->stop(Fallback::kUnsuitable);
      break;
    default:
      break;
  }
}

}  // namespace pleat
