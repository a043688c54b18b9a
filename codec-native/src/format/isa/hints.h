// What the encoder has learnt from the blocks of one task.
#pragma once

#include <optional>

#include "encodings/text/advisor.h"
#include "format/row_codec.h"
#include "layouts/row_layout.h"

namespace pleat::PLEAT_ISA {

// The hints for rows of one layout.
class LayoutHints {
 public:
  LayoutHints() { forget(); }

  void start_block(size_t size) {
    if (learnt_->trials.count() > kMostPlaces) forget();
    budget.start_block(size);
    learnt_->advisor.start_block();
  }

  // Makes them as new.
  void reset() {
    budget = {};
    forget();
  }

  Trials& trials() { return learnt_->trials; }
  TextAdvisor& advisor() { return learnt_->advisor; }

  Budget budget;

 private:
  static constexpr size_t kMostPlaces = 16384;
  // Each node of a block adds at most one place.
  static constexpr size_t kMemorySize =
      TextAdvisor::most_memory() + Trials::memory_for(kMostPlaces + Limits::kMaxNodes);

  struct Learnt {
    Trials trials;
    TextAdvisor advisor;

    Learnt(Arena& memory, Budget& budget) : trials(memory, budget), advisor(memory) {}
  };

  void forget() {
    memory_.clear();
    learnt_ = &memory_.make<Learnt>(memory_, budget);
  }

  Arena memory_{kMemorySize};
  Learnt* learnt_ = nullptr;
};

// Whether a task spills depends on the tasks beside it. So spills, which have layouts of their own,
// share nothing with its shuffle.
class TaskHints final : public RowHints {
 public:
  LayoutHints& of(RowLayout layout) {
    std::optional<LayoutHints>& hints = layouts_[static_cast<size_t>(layout)];
    return hints ? *hints : hints.emplace();
  }

 private:
  std::array<std::optional<LayoutHints>, kRowLayoutCount> layouts_;
};

}  // namespace pleat::PLEAT_ISA
