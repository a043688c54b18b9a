// NativeEngines.

#include "jni/engines.h"

#include <algorithm>
#include <vector>

#include "codecs/deflate/verifier.h"
#include "jni/bindings.h"
#include "jni/copies.h"

namespace pleat::jni {
namespace {

constexpr auto kFirstDevice = static_cast<size_t>(Engine::kIaa);

jlong start(JNIEnv* env, jclass /*type*/, jint engine, jboolean reading, jbyteArray detail) {
  if (detail == nullptr || engine < 0 || static_cast<size_t>(engine) < kFirstDevice ||
      static_cast<size_t>(engine) >= kEngineCount) {
    return result(Status::kBadArguments);
  }
  return or_out_of_memory([&] {
    const Startup& startup = engines->start(static_cast<Engine>(engine))[reading != 0 ? 1 : 0];
    const jint size = std::min<size_t>(startup.detail.size(), env->GetArrayLength(detail));
    env->SetByteArrayRegion(detail, 0, size, reinterpret_cast<const jbyte*>(startup.detail.data()));
    return jlong{size} << 32 | static_cast<jlong>(startup.cause);
  });
}

jlong read_counters(JNIEnv* env, jclass /*type*/, jlongArray into) {
  return or_out_of_memory([&] {
    const Counters& counters = engines->counters();
    std::vector<u64> values;
    for (size_t engine = 0; engine < kEngineCount; ++engine) {
      for (const Direction direction :
           {Direction::kCompress, Direction::kDecompress, Direction::kDecodeRuns}) {
        const Work work = counters.work(static_cast<Engine>(engine), direction);
        values.insert(values.end(),
                      {work.blocks, work.raw_bytes, work.compressed_bytes, work.nanos});
      }
    }
    for (size_t engine = kFirstDevice; engine < kEngineCount; ++engine) {
      for (size_t reason = 0; reason < kFallbackCount; ++reason) {
        values.push_back(
            counters.fallbacks(static_cast<Engine>(engine), static_cast<Fallback>(reason)));
      }
    }
    const auto count = static_cast<jint>(values.size());
    if (into == nullptr || env->GetArrayLength(into) < count) return result(Status::kBadArguments);
    env->SetLongArrayRegion(into, 0, count, reinterpret_cast<const jlong*>(values.data()));
    return jlong{count};
  });
}

jlong take_news(JNIEnv* /*env*/, jclass /*type*/) {
  const std::optional<Counters::News> news = engines->counters().take_news();
  if (!news) return 0;
  return static_cast<jlong>(news->engine) << 40 | static_cast<jlong>(news->reason) << 32 |
         static_cast<u32>(news->status);
}

}  // namespace

bool bind_engines(JNIEnv* env) {
  try {
    engines = new Engines(kSoftwareReferee, {});
  } catch (const std::bad_alloc&) {
    return false;
  }
  return register_methods(env, "io/pleat/internal/jni/NativeEngines",
                          {
                              method("start", "(IZ[B)J", start),
                              method("readCounters", "([J)J", read_counters),
                              method("takeNews", "()J", take_news),
                          });
}

void unbind_engines() { delete engines; }

}  // namespace pleat::jni
