// NativeDeflate.

#include <algorithm>
#include <array>
#include <vector>

#include "codecs/deflate/codec.h"
#include "codecs/deflate/streaming_inflater.h"
#include "jni/bindings.h"
#include "jni/copies.h"
#include "jni/engines.h"

namespace pleat::jni {
namespace {

constexpr jlong kFinished = jlong{1} << 31;

// A stream may end long before its source does, so the source is copied a part at a time.
constexpr jlong kInflateStep = 64 << 10;

// For each checked block, Java gives its offset, its size, its raw size and its CRC-32.
constexpr size_t kBlockFields = 4;

Pool<DeflateCodec::Contexts>* spare_contexts = nullptr;

// Returns work(a codec on this route).
template <class Work>
jlong with_codec(Route& route, Work work) {
  return or_out_of_memory([&] {
    return spare_contexts->with_lease([&](DeflateCodec::Contexts& contexts) {
      DeflateCodec codec(contexts, route);
      return work(codec);
    });
  });
}

template <class Work>
jlong on_route(jint code, Work work) {
  return with_route(code, [&](Route& route) { return with_codec(route, work); });
}

jlong pack(const Inflated& inflated) {
  if (inflated.status != Status::kOk) return result(inflated.status);
  return jlong{inflated.consumed} << 32 | inflated.produced;
}

jlong compress(JNIEnv* env, jclass /*type*/, jobject src, jint src_offset, jint src_length,
               jint history, jobject dst, jint dst_offset, jint dst_length, jboolean last,
               jint route) {
  if (history < 0 || history > std::min<jint>(src_length, kMaxHistory)) {
    return result(Status::kBadArguments);
  }
  return on_route(route, [&](DeflateCodec& codec) {
    return with_bytes(env, {env, src, src_offset, src_length}, {env, dst, dst_offset, dst_length},
                      [&](Bytes raw, MutableBytes out) {
                        DeflateCodec::Piece piece{raw.subspan(history), last == JNI_TRUE, out,
                                                  static_cast<size_t>(history)};
                        codec.compress({&piece, 1});
                        return piece.size == 0 ? result(Status::kNoRoom)
                                               : static_cast<jlong>(piece.size);
                      });
  });
}

jlong compress_each(JNIEnv* env, jclass /*type*/, jobject src, jint src_offset, jint src_length,
                    jint block_size, jobject dst, jint dst_offset, jint dst_length, jint stride,
                    jintArray sizes, jint route) {
  if (src_length <= 0 || block_size <= 0 || stride <= 0) return result(Status::kBadArguments);
  const jint count = (src_length - 1) / block_size + 1;
  if (sizes == nullptr || env->GetArrayLength(sizes) != count ||
      jlong{count} * stride > dst_length) {
    return result(Status::kBadArguments);
  }
  return on_route(route, [&](DeflateCodec& codec) {
    std::vector<jint> written;
    const auto work = [&](Bytes raw, MutableBytes out) {
      std::vector<DeflateCodec::Piece> pieces;
      for (jint i = 0; i < count; ++i) {
        const Bytes block =
            raw.subspan(i * block_size, std::min(block_size, src_length - i * block_size));
        pieces.push_back({block, true, out.subspan(i * stride, stride)});
      }
      codec.compress(pieces);
      for (const DeflateCodec::Piece& piece : pieces) {
        if (piece.size == 0) return result(Status::kNoRoom);
        written.push_back(static_cast<jint>(piece.size));
        // The gaps go back to Java too, and must not show it what this memory held before.
        std::ranges::fill(piece.out.subspan(piece.size), 0);
      }
      return jlong{count - 1} * stride + written.back();
    };
    const jlong outcome = with_bytes(env, {env, src, src_offset, src_length},
                                     {env, dst, dst_offset, dst_length}, work);
    if (outcome >= 0) env->SetIntArrayRegion(sizes, 0, count, written.data());
    return outcome;
  });
}

jlong decompress(JNIEnv* env, jclass /*type*/, jobject src, jint src_offset, jint src_length,
                 jobject dst, jint dst_offset, jint dst_length) {
  DeviceRoute route(*engines, Engine::kSoftware);
  return with_codec(route, [&](DeflateCodec& codec) {
    return with_bytes(
        env, {env, src, src_offset, src_length}, {env, dst, dst_offset, dst_length},
        [&](Bytes data, MutableBytes out) { return pack(codec.decompress(data, out)); });
  });
}

// Empty if a block lies outside the input, or they do not fit the output together.
std::vector<DeflateCodec::CheckedBlock> lay_out(std::span<const jint> table, Bytes in,
                                                MutableBytes out) {
  std::vector<DeflateCodec::CheckedBlock> blocks;
  for (; table.size() >= kBlockFields; table = table.subspan(kBlockFields)) {
    const size_t offset = static_cast<u32>(table[0]);
    const size_t size = static_cast<u32>(table[1]);
    const size_t raw_size = static_cast<u32>(table[2]);
    if (offset + size > in.size() || raw_size > out.size()) return {};
    blocks.push_back({in.subspan(offset, size), out.first(raw_size), static_cast<u32>(table[3])});
    out = out.subspan(raw_size);
  }
  return blocks;
}

jlong decompress_checked(JNIEnv* env, jclass /*type*/, jobject src, jint src_offset,
                         jint src_length, jintArray blocks, jobject dst, jint dst_offset,
                         jint dst_length, jint route) {
  if (blocks == nullptr) return result(Status::kBadArguments);
  return on_route(route, [&](DeflateCodec& codec) {
    std::vector<jint> table(env->GetArrayLength(blocks));
    env->GetIntArrayRegion(blocks, 0, static_cast<jint>(table.size()), table.data());
    DeflateCodec::Checked checked{0, Status::kOk};
    const auto work = [&](Bytes in, MutableBytes out) {
      const std::vector<DeflateCodec::CheckedBlock> laid_out = lay_out(table, in, out);
      if (laid_out.empty()) return result(Status::kBadArguments);
      checked = codec.decompress(laid_out);
      jlong size = 0;
      for (size_t i = 0; i < checked.sound; ++i) size += static_cast<jlong>(laid_out[i].raw.size());
      return size;
    };
    const jlong outcome = with_bytes(env, {env, src, src_offset, src_length},
                                     {env, dst, dst_offset, dst_length}, work);
    if (outcome < 0) return outcome;
    return static_cast<jlong>(checked.sound) << 8 | static_cast<u8>(checked.status);
  });
}

jint inflater_size(JNIEnv* /*env*/, jclass /*type*/) { return sizeof(StreamingInflater); }

Inflated inflate_in_steps(Copies& copies, StreamingInflater& inflater, const Region& source,
                          MutableBytes out) {
  Inflated all{Status::kOk};
  do {
    const jlong size = std::min(kInflateStep, source.length - all.consumed);
    const Inflated step =
        inflater.inflate(copies.read(source.slice(all.consumed, size)), out.subspan(all.produced));
    all = {step.status, all.consumed + step.consumed, all.produced + step.produced};
  } while (all.status == Status::kOk && !inflater.finished() && all.consumed < source.length &&
           all.produced < out.size());
  return all;
}

jlong inflate(JNIEnv* env, jclass /*type*/, jbyteArray state, jboolean fresh, jobject src,
              jint src_offset, jint src_length, jobject dst, jint dst_offset, jint dst_length) {
  const Region saved(env, state, 0, sizeof(StreamingInflater));
  const Region source(env, src, src_offset, src_length);
  const Region target(env, dst, dst_offset, dst_length);
  if (!saved.valid || !source.valid || !target.valid) return result(Status::kBadArguments);
  return with_copies(env, [&](Copies& copies) {
    const MutableBytes memory = fresh == JNI_TRUE ? copies.room(saved) : copies.read(saved);
    auto& inflater = *reinterpret_cast<StreamingInflater*>(memory.data());
    if (fresh == JNI_TRUE) inflater.reset();
    const MutableBytes out = copies.room(target);
    const Clock::time_point start = Clock::now();
    const Inflated inflated = inflate_in_steps(copies, inflater, source, out);
    if (inflated.status != Status::kOk) return result(inflated.status);
    engines->counters().add(Engine::kSoftware, Direction::kDecompress,
                            Work::since(start, inflated.produced, inflated.consumed));
    copies.write(target, out.first(inflated.produced));
    if (inflater.finished()) return pack(inflated) | kFinished;
    copies.write(saved, memory);
    return pack(inflated);
  });
}

jlong held_literals(JNIEnv* env, jclass /*type*/, jbyteArray state) {
  const Region saved(env, state, 0, sizeof(StreamingInflater));
  if (!saved.valid) return result(Status::kBadArguments);
  return with_copies(env, [&](Copies& copies) {
    const auto& inflater = *reinterpret_cast<StreamingInflater*>(copies.read(saved).data());
    std::array<u8, StreamingInflater::kMostHeldLiterals> held{};
    const size_t count = inflater.held_literals(held);
    return static_cast<jlong>(count << 16 | held[1] << 8 | held[0]);
  });
}

}  // namespace

bool bind_deflate(JNIEnv* env) {
  spare_contexts = new (std::nothrow) Pool<DeflateCodec::Contexts>;
  return spare_contexts != nullptr &&
         register_methods(
             env, "io/pleat/internal/jni/NativeDeflate",
             {
                 method("compress", "(Ljava/lang/Object;IIILjava/lang/Object;IIZI)J", compress),
                 method("compressEach", "(Ljava/lang/Object;IIILjava/lang/Object;III[II)J",
                        compress_each),
                 method("decompress", "(Ljava/lang/Object;IILjava/lang/Object;II)J", decompress),
                 method("decompressChecked", "(Ljava/lang/Object;II[ILjava/lang/Object;III)J",
                        decompress_checked),
                 method("heldLiterals", "([B)J", held_literals),
                 method("inflaterSize", "()I", inflater_size),
                 method("inflate", "([BZLjava/lang/Object;IILjava/lang/Object;II)J", inflate),
             });
}

void unbind_deflate() { delete spare_contexts; }

}  // namespace pleat::jni
