// Lends native state to a thread for one call.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <memory>

#include "base/atomics.h"

namespace pleat {

// It makes one object for each concurrent call. When no call is running it frees all but kKept,
// which returns the memory of a burst. A thread first tries the object that it used last, which is
// still in its cache. There is no lock.
template <class T, size_t kSlots = 1024, size_t kKept = std::min<size_t>(kSlots, 8)>
class Pool {
 public:
  // Calls `work` with an object that no other thread is using.
  template <class Work>
  auto with_lease(Work work) {
    size_t& last = last_slot;
    if (last >= reach_.load(std::memory_order_relaxed) || !try_take(slots_[last])) {
      size_t free = 0;
      while (free < kSlots && !try_take(slots_[free])) ++free;
      if (free == kSlots) return work(*std::make_unique<T>());
      last = free;
    }
    const std::unique_ptr<Slot, GiveBack> slot(&slots_[last], GiveBack{this});
    if (!slot->object) {
      reach_to(last + 1);
      slot->object = std::make_unique<T>();
    }
    return work(*slot->object);
  }

 private:
  struct alignas(128) Slot {
    std::atomic<bool> taken{false};
    std::unique_ptr<T> object;
  };

  struct GiveBack {
    Pool* pool;

    void operator()(Slot* slot) const {
      slot->taken.store(false, std::memory_order_release);
      if (pool->reach_.load(std::memory_order_relaxed) > kKept) pool->shrink_if_idle();
    }
  };

  static bool try_take(Slot& slot) {
    return !slot.taken.load(std::memory_order_relaxed) && !with_fastest_atomics([&] {
      return slot.taken.exchange(true, std::memory_order_acquire);
    });
  }

  void reach_to(size_t end) {
    size_t reach = reach_.load();
    while (reach < end && !reach_.compare_exchange_weak(reach, end)) {
    }
  }

  void shrink_if_idle() {
    // This is a write so that, when the last two calls end together, at least one of them sees that
    // the other's slot is free.
    const size_t reach = reach_.fetch_add(0);
    for (size_t i = 0; i < reach; ++i) {
      if (slots_[i].taken.load()) return;
    }
    for (size_t i = kKept, end = reach_.exchange(kKept); i < end; ++i) {
      if (try_take(slots_[i])) {
        slots_[i].object = nullptr;
        slots_[i].taken.store(false, std::memory_order_release);
      } else {
        reach_to(i + 1);
      }
    }
  }

  static inline thread_local size_t last_slot = 0;
  // No slot from here on has an object.
  std::atomic<size_t> reach_{kKept};
  std::array<Slot, kSlots> slots_;
};

}  // namespace pleat
