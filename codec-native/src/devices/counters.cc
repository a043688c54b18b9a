#include "devices/counters.h"

namespace pleat {
namespace {

size_t thread_number() {
  static std::atomic<size_t> threads = 0;
  thread_local size_t number = 0;
  if (number == 0) number = threads.fetch_add(1, kRelaxed) + 1;
  return number;
}

}  // namespace

void Counters::add(Engine engine, Direction direction, const Work& work) {
  Shard& shard = shards_[thread_number() % shards_.size()];
  AtomicWork& sum = shard.work[static_cast<size_t>(engine)][static_cast<size_t>(direction)];
  with_fastest_atomics([&] {
    sum.blocks.fetch_add(work.blocks, kRelaxed);
    sum.raw_bytes.fetch_add(work.raw_bytes, kRelaxed);
    sum.compressed_bytes.fetch_add(work.compressed_bytes, kRelaxed);
    sum.nanos.fetch_add(work.nanos, kRelaxed);
  });
}

void Counters::add(Engine engine, Fallback reason, u64 blocks, int status) {
  const size_t index = kind(engine, reason);
  if (blocks == 0 || fallbacks_[index].fetch_add(blocks, kRelaxed) != 0) return;
  first_status_[index].store(status, kRelaxed);
  untold_.fetch_or(u64{1} << index, std::memory_order_release);
}

Work Counters::work(Engine engine, Direction direction) const {
  Work sum;
  for (const Shard& shard : shards_) {
    const auto& part = shard.work[static_cast<size_t>(engine)][static_cast<size_t>(direction)];
    sum.blocks += part.blocks.load(kRelaxed);
    sum.raw_bytes += part.raw_bytes.load(kRelaxed);
    sum.compressed_bytes += part.compressed_bytes.load(kRelaxed);
    sum.nanos += part.nanos.load(kRelaxed);
  }
  return sum;
}

u64 Counters::fallbacks(Engine engine, Fallback reason) const {
  return fallbacks_[kind(engine, reason)].load(kRelaxed);
}

std::optional<Counters::News> Counters::take_news() {
  for (u64 untold = untold_.load(kRelaxed); untold != 0;) {
    if (!untold_.compare_exchange_weak(untold, untold & (untold - 1), std::memory_order_acquire))
      continue;
    const size_t index = std::countr_zero(untold);
    return News{static_cast<Engine>(index / kFallbackCount),
                static_cast<Fallback>(index % kFallbackCount), first_status_[index].load(kRelaxed)};
  }
  return std::nullopt;
}

}  // namespace pleat
