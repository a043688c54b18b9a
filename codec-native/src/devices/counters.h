// Counts each engine's work, and each fallback to software by its reason.
#pragma once

#include <array>
#include <atomic>
#include <optional>

#include "devices/engine.h"

namespace pleat {

// Thread-safe, and without a lock.
class Counters {
 public:
  // The first fallback of its kind.
  struct News {
    Engine engine;
    Fallback reason;
    int status;
  };

  void add(Engine engine, Direction direction, const Work& work);
  void add(Engine engine, Fallback reason, u64 blocks, int status = 0);

  [[nodiscard]] Work work(Engine engine, Direction direction) const;
  [[nodiscard]] u64 fallbacks(Engine engine, Fallback reason) const;

  [[nodiscard]] bool has_news() const { return untold_.load(kRelaxed) != 0; }
  // Each piece of news goes to only one caller.
  std::optional<News> take_news();

 private:
  static constexpr size_t kKinds = kEngineCount * kFallbackCount;
  static_assert(kKinds <= 64);

  struct AtomicWork {
    std::atomic<u64> blocks, raw_bytes, compressed_bytes, nanos;
  };

  // Threads spread over these, so that they seldom share a cache line.
  struct alignas(128) Shard {
    std::array<std::array<AtomicWork, kDirectionCount>, kEngineCount> work;
  };

  static size_t kind(Engine engine, Fallback reason) {
    return static_cast<size_t>(engine) * kFallbackCount + static_cast<size_t>(reason);
  }

  std::array<Shard, 64> shards_{};
  alignas(128) std::array<std::atomic<u64>, kKinds> fallbacks_{};
  std::array<std::atomic<int>, kKinds> first_status_{};
  alignas(128) std::atomic<u64> untold_ = 0;
};

}  // namespace pleat
