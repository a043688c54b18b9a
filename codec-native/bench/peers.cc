// NativePeers, of the benchmarks: the C libraries as Pleat builds them, with nothing around them.

#include <jni.h>
#include <libdeflate.h>
#include <lz4.h>

#include <memory>

#include "base/bytes.h"
#include "codecs/deflate/software.h"

namespace pleat::jni {
namespace {

constexpr int kDefaultLevel = 6;

// Each library's context is made once for a thread, as a program in C++ would make it.
template <int kLevel>
size_t deflate_at(Bytes raw, MutableBytes out) {
  thread_local SoftwareDeflate codec;
  return codec.compress(kLevel, raw, true, out);
}

bool inflate(Bytes data, MutableBytes raw) {
  thread_local const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)>
      decompressor(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  return libdeflate_deflate_decompress(decompressor.get(), data.data(), data.size(), raw.data(),
                                       raw.size(), nullptr) == LIBDEFLATE_SUCCESS;
}

constexpr jint kReadOnly = JNI_ABORT;
constexpr jint kReadWrite = 0;

// The peers work on arrays in place, which is the fastest that a binding can do.
class Pinned {
 public:
  Pinned(JNIEnv* env, jarray array, jint release_mode)
      : env_(env),
        array_(array),
        release_mode_(release_mode),
        elements_(env->GetPrimitiveArrayCritical(array, nullptr)) {}
  Pinned(const Pinned&) = delete;
  Pinned& operator=(const Pinned&) = delete;
  ~Pinned() { env_->ReleasePrimitiveArrayCritical(array_, elements_, release_mode_); }

  template <class T>
  [[nodiscard]] T* as() const {
    return static_cast<T*>(elements_);
  }

 private:
  JNIEnv* env_;
  jarray array_;
  jint release_mode_;
  void* elements_;
};

// Blocks that lie end to end in an array, pinned.
class Blocks {
 public:
  Blocks(JNIEnv* env, jbyteArray bytes, jintArray edges)
      : bytes_(env, bytes, kReadWrite), edges_(env, edges, kReadWrite) {}

  [[nodiscard]] jint& edge(jint index) const { return edges_.as<jint>()[index]; }

  [[nodiscard]] MutableBytes between(jint from, jint to) const {
    return {bytes_.as<u8>() + from, static_cast<size_t>(to - from)};
  }

  MutableBytes operator[](jint index) const { return between(edge(index), edge(index + 1)); }

 private:
  Pinned bytes_;
  Pinned edges_;
};

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the JVM looks for these names.
extern "C" {

JNIEXPORT jstring Java_io_pleat_benchmarks_codecs_NativePeers_lz4Version(JNIEnv* env,
                                                                         jclass /*type*/) {
  return env->NewStringUTF(LZ4_versionString());
}

JNIEXPORT jint Java_io_pleat_benchmarks_codecs_NativePeers_lz4Decompress(
    JNIEnv* env, jclass /*type*/, jbyteArray packed, jint offset, jint size, jbyteArray decoded,
    jint raw_offset, jint raw_size) {
  const Pinned from(env, packed, kReadOnly);
  const Pinned to(env, decoded, kReadWrite);
  return LZ4_decompress_safe(from.as<char>() + offset, to.as<char>() + raw_offset, size, raw_size);
}

JNIEXPORT jboolean Java_io_pleat_benchmarks_codecs_NativePeers_deflateEach(
    JNIEnv* env, jclass /*type*/, jboolean fast, jbyteArray raw, jintArray raw_edges,
    jbyteArray packed, jintArray packed_edges) {
  const jint count = env->GetArrayLength(raw_edges) - 1;
  const jint room = env->GetArrayLength(packed);
  const auto deflate = fast == JNI_TRUE ? deflate_at<kFastLevel> : deflate_at<kDefaultLevel>;
  const Blocks from(env, raw, raw_edges);
  const Blocks to(env, packed, packed_edges);
  for (jint i = 0; i < count; ++i) {
    const size_t size = deflate(from[i], to.between(to.edge(i), room));
    if (size == 0) return JNI_FALSE;
    to.edge(i + 1) = to.edge(i) + static_cast<jint>(size);
  }
  return JNI_TRUE;
}

JNIEXPORT jboolean Java_io_pleat_benchmarks_codecs_NativePeers_inflateEach(
    JNIEnv* env, jclass /*type*/, jbyteArray packed, jintArray packed_edges, jbyteArray decoded,
    jintArray raw_edges) {
  const jint count = env->GetArrayLength(raw_edges) - 1;
  const Blocks from(env, packed, packed_edges);
  const Blocks to(env, decoded, raw_edges);
  for (jint i = 0; i < count; ++i) {
    if (!inflate(from[i], to[i])) return JNI_FALSE;
  }
  return JNI_TRUE;
}

}  // extern "C"
// NOLINTEND(readability-identifier-naming)

}  // namespace pleat::jni
