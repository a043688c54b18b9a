// The methods of io.pleat.internal.jni.Native, which documents them. They check every range, never
// call back into Java, and return a negative Status where C++ would throw.

#include <jni.h>

#include <array>
#include <new>
#include <optional>

#include "core/block_codec.h"
#include "core/pool.h"

namespace pleat {
namespace {

// It lives from JNI_OnLoad to JNI_OnUnload, when no call can be running. It has no destructor that
// runs at exit, because daemon threads may still be in a call then.
Pool<BlockCodec>* codecs = nullptr;

// Part of a Java array.
struct Slice {
  jbyteArray array;
  jint offset;
  jint length;

  bool is_valid(JNIEnv* env) const {
    return array != nullptr && offset >= 0 && length >= 0 &&
           length <= env->GetArrayLength(array) - offset;
  }
};

// Holds a slice still. The collector may have to wait meanwhile, so the work must be short.
class Pinned {
 public:
  Pinned(JNIEnv* env, const Slice& slice, jint release_mode)
      : env_(env),
        slice_(slice),
        release_mode_(release_mode),
        base_(static_cast<u8*>(env->GetPrimitiveArrayCritical(slice.array, nullptr))) {
    if (base_ == nullptr) throw std::bad_alloc();
  }
  Pinned(const Pinned&) = delete;
  Pinned& operator=(const Pinned&) = delete;
  ~Pinned() { env_->ReleasePrimitiveArrayCritical(slice_.array, base_, release_mode_); }

  [[nodiscard]] MutableBytes bytes() const {
    return {base_ + slice_.offset, static_cast<size_t>(slice_.length)};
  }

 private:
  JNIEnv* env_;
  Slice slice_;
  jint release_mode_;
  u8* base_;
};

constexpr jlong result(Status status) { return static_cast<jlong>(status); }

// Calls work(codec, source, target) with a leased codec and both slices pinned.
template <class Work>
jlong with_codec(JNIEnv* env, const Slice& source, const Slice& target, Work work) {
  if (!source.is_valid(env) || !target.is_valid(env)) return result(Status::kBadArguments);
  try {
    return codecs->with_lease([&](BlockCodec& codec) -> jlong {
      const Pinned from(env, source, JNI_ABORT);
      const Pinned to(env, target, 0);
      return work(codec, from.bytes(), to.bytes());
    });
  } catch (const std::bad_alloc&) {
    return result(Status::kOutOfMemory);
  }
}

const Level& level_under(jint ceiling) {
  const bool limited = ceiling >= 0 && static_cast<size_t>(ceiling) < kCpuCount;
  return choose_level(limited ? std::optional(static_cast<Cpu>(ceiling)) : std::nullopt);
}

bool is_block_size(jint size) { return size > 0 && static_cast<u32>(size) <= kMaxBlockSize; }

bool is_compressor(jint id) {
  return id == static_cast<jint>(Compressor::kLz4) || id == static_cast<jint>(Compressor::kZstd);
}

jint cpu_level(JNIEnv* /*env*/, jclass /*type*/, jint ceiling) {
  return static_cast<jint>(level_under(ceiling).cpu);
}

jlong compress_block(JNIEnv* env, jclass /*type*/, jbyteArray src, jint src_offset, jint src_length,
                     jboolean ending, jbyteArray dst, jint dst_offset, jint dst_capacity,
                     jint sequence, jint compressor, jint ceiling) {
  if (!is_block_size(src_length) || !is_compressor(compressor) ||
      dst_capacity < src_length + static_cast<jint>(kBodyHeaderSize)) {
    return result(Status::kBadArguments);
  }
  return with_codec(env, {src, src_offset, src_length}, {dst, dst_offset, dst_capacity},
                    [&](BlockCodec& codec, Bytes raw, MutableBytes body) {
                      const auto [consumed, body_size] = codec.compress(
                          level_under(ceiling), static_cast<Compressor>(compressor),
                          {raw, ending == JNI_TRUE, static_cast<u32>(sequence)}, body);
                      return jlong{consumed} << 32 | body_size;
                    });
}

jlong decompress_block(JNIEnv* env, jclass /*type*/, jbyteArray src, jint src_offset,
                       jint body_size, jbyteArray dst, jint dst_offset, jint dst_capacity,
                       jint raw_size, jint sequence, jint ceiling) {
  if (!is_block_size(raw_size) || dst_capacity < raw_size) return result(Status::kBadArguments);
  return with_codec(env, {src, src_offset, body_size}, {dst, dst_offset, dst_capacity},
                    [&](BlockCodec& codec, Bytes body, MutableBytes out) {
                      const Status status =
                          codec.decompress(level_under(ceiling), body, sequence, out, raw_size);
                      return status == Status::kOk ? jlong{raw_size} : result(status);
                    });
}

template <class Function>
JNINativeMethod method(const char* name, const char* signature, Function* function) {
  // jni.h leaves out the const.
  return {const_cast<char*>(name), const_cast<char*>(signature), reinterpret_cast<void*>(function)};
}

}  // namespace
}  // namespace pleat

extern "C" JNIEXPORT jint JNI_OnLoad(JavaVM* vm, void* /*reserved*/) {
  JNIEnv* env = nullptr;
  if (vm->GetEnv(reinterpret_cast<void**>(&env), JNI_VERSION_1_8) != JNI_OK) return JNI_ERR;
  jclass type = env->FindClass("io/pleat/internal/jni/Native");
  if (type == nullptr) return JNI_ERR;
  pleat::codecs = new (std::nothrow) pleat::Pool<pleat::BlockCodec>;
  if (pleat::codecs == nullptr) return JNI_ERR;
  const std::array methods{
      pleat::method("cpuLevel", "(I)I", pleat::cpu_level),
      pleat::method("compressBlock", "([BIIZ[BIIIII)J", pleat::compress_block),
      pleat::method("decompressBlock", "([BII[BIIIII)J", pleat::decompress_block),
  };
  return env->RegisterNatives(type, methods.data(), methods.size()) == JNI_OK ? JNI_VERSION_1_8
                                                                              : JNI_ERR;
}

extern "C" JNIEXPORT void JNI_OnUnload(JavaVM* /*vm*/, void* /*reserved*/) { delete pleat::codecs; }
