// Gives a call the bytes of its regions: direct buffers in place, and arrays as copies.
//
// No array is ever pinned. Before JDK 22, and with most collectors since, a pin holds up every
// collection, and a thread that has waited for one three times gets an OutOfMemoryError however
// much of the heap is garbage.
#pragma once

#include <vector>

#include "base/pages.h"
#include "base/pool.h"
#include "jni/region.h"

namespace pleat::jni {

// Its methods take only valid regions.
class Copies {
 public:
  void start(JNIEnv* env) { env_ = env; }

  // Ends the life of all copies, and frees the outsized ones.
  void finish() {
    used_ = kSkew;
    outsized_.clear();
  }

  // Memory of the call's own, with whatever an earlier call left in it.
  MutableBytes take(size_t size);

  MutableBytes read(const Region& region);

  // Where to put bytes for the region. They reach an array only by `write`.
  MutableBytes room(const Region& region);

  // Gives the start of the region's `room` what the region holds there.
  void fill(const Region& region, MutableBytes start);

  // Makes `bytes` the start of the region. For a direct buffer they must lie in its `room`.
  void write(const Region& region, Bytes bytes);

 private:
  // The largest block of an LZ4 frame, both ways. Only an outsized page needs more.
  static constexpr size_t kKeptSize = size_t{9} << 20;

  // A large array's bytes start just past a page's edge. On a Zen 3, a copy to 8 to 24 bytes
  // further into a page than its source takes 16 times as long, so copies start mid-page.
  static constexpr size_t kSkew = 2048;

  JNIEnv* env_ = nullptr;
  Pages kept_{kKeptSize};
  size_t used_ = kSkew;
  std::vector<Pages> outsized_;
};

// From JNI_OnLoad to JNI_OnUnload.
inline Pool<Copies>* spare_copies = nullptr;

// Returns what `work` does, or a status in place of the one exception that Pleat's code throws.
template <class Work>
jlong or_out_of_memory(Work work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return result(Status::kOutOfMemory);
  }
}

// Returns work(copies).
template <class Work>
jlong with_copies(JNIEnv* env, Work work) {
  return or_out_of_memory([&] {
    return spare_copies->with_lease([&](Copies& copies) {
      copies.start(env);
      const jlong outcome = or_out_of_memory([&] { return work(copies); });
      copies.finish();
      return outcome;
    });
  });
}

// Returns work(source's bytes, target's bytes). The low half of a result that is not a status must
// be the number of bytes that it wrote.
template <class Work>
jlong with_bytes(JNIEnv* env, const Region& source, const Region& target, Work work) {
  if (!source.valid || !target.valid) return result(Status::kBadArguments);
  return with_copies(env, [&](Copies& copies) {
    const Bytes from = copies.read(source);
    const MutableBytes to = copies.room(target);
    const jlong outcome = work(from, to);
    if (outcome > 0) copies.write(target, to.first(static_cast<u32>(outcome)));
    return outcome;
  });
}

}  // namespace pleat::jni
