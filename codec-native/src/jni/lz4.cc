// NativeLz4.

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <array>

#include "codecs/lz4/codec.h"
#include "jni/bindings.h"
#include "jni/copies.h"

namespace pleat::jni {
namespace {

// A row of Lz4Batch's table.
struct Row {
  jint offset;
  jint size;
  jint stored;
  jint raw_offset;
  jint raw_size;  // going in, the room; for the block that fails, its status
  jint hash;

  [[nodiscard]] Region data_in(const Region& source) const { return source.slice(offset, size); }
  [[nodiscard]] Region room_in(const Region& target) const {
    return target.slice(raw_offset, raw_size);
  }
};

constexpr jint kFields = sizeof(Row) / sizeof(jint);

// So many blocks are decoded and then hashed, while they are still in the cache.
constexpr jint kGroupSize = lz4::kHashedAtOnce;

Pool<lz4::Codec>* codecs = nullptr;

// Returns work(a leased codec, copies).
template <class Work>
jlong with_codec(JNIEnv* env, Work work) {
  return with_copies(env, [&](Copies& copies) {
    return codecs->with_lease([&](lz4::Codec& codec) { return work(codec, copies); });
  });
}

lz4::ForcedVariant choice_of(jint variant) {
  const bool forced = variant >= 0 && static_cast<size_t>(variant) < lz4::kVariantCount;
  return forced ? lz4::ForcedVariant(variant) : std::nullopt;
}

jlong compress(JNIEnv* env, jclass /*type*/, jobject src, jint src_offset, jint src_length,
               jobject dst, jint dst_offset, jint dst_length) {
  return with_bytes(env, {env, src, src_offset, src_length}, {env, dst, dst_offset, dst_length},
                    [](Bytes raw, MutableBytes out) {
                      const auto size = static_cast<jlong>(codecs->with_lease(
                          [&](lz4::Codec& codec) { return codec.compress(raw, out); }));
                      return size == 0 ? result(Status::kNoRoom) : size;
                    });
}

jlong decompress(JNIEnv* env, jclass /*type*/, jobject src, jint src_offset, jint src_length,
                 jobject dst, jint dst_offset, jint dst_length, jint history, jint variant,
                 jint ceiling) {
  const Region source(env, src, src_offset, src_length);
  const Region window(env, dst, dst_offset, dst_length);
  const Region target = window.slice(history, jlong{dst_length} - history);
  if (!source.valid || !target.valid) return result(Status::kBadArguments);
  return with_codec(env, [&](lz4::Codec& codec, Copies& copies) {
    const MutableBytes room = copies.room(window);
    copies.fill(window, room.first(history));
    lz4::Decoding decoding{copies.read(source), room.subspan(history), static_cast<u32>(history)};
    codec.decompress(lz4::kernels_for(isa_under(ceiling)), {&decoding, 1}, choice_of(variant));
    if (decoding.status != Status::kOk) return result(decoding.status);
    copies.write(target, decoding.out.first(decoding.size));
    return jlong{decoding.size};
  });
}

struct BatchOptions {
  const lz4::Kernels& kernels;
  lz4::ForcedVariant choice;
  bool hash;
  u32 seed;
};

// Fills in the rows, and returns how many of them, from the first, are sound.
jlong decode_group(lz4::Codec& codec, Copies& copies, const Region& source, const Region& target,
                   std::span<Row> rows, const BatchOptions& options) {
  std::array<lz4::Decoding, kGroupSize> decodings;
  size_t decoding_count = 0;
  for (const Row& row : rows) {
    if (row.stored != 0) continue;
    decodings[decoding_count++] = {copies.read(row.data_in(source)),
                                   copies.room(row.room_in(target))};
  }
  codec.decompress(options.kernels, std::span(decodings).first(decoding_count), options.choice);

  std::array<Bytes, kGroupSize> decoded;
  const lz4::Decoding* decoding = decodings.data();
  size_t sound = 0;
  for (Row& row : rows) {
    const Region room = row.room_in(target);
    MutableBytes raw;
    if (row.stored == 0) {
      row.raw_size =
          decoding->status == Status::kOk ? decoding->size : static_cast<jint>(decoding->status);
      raw = decoding++->out;
    } else if (row.size <= row.raw_size) {
      raw = copies.room(room);
      std::ranges::copy(copies.read(row.data_in(source)), raw.begin());
      row.raw_size = row.size;
    } else {
      row.raw_size = static_cast<jint>(Status::kNoRoom);
    }
    if (row.raw_size < 0) break;
    decoded[sound] = raw.first(row.raw_size);
    copies.write(room, decoded[sound++]);
  }
  if (options.hash) {
    std::array<u32, kGroupSize> hashes{};
    options.kernels.hash(std::span(decoded).first(sound), options.seed, hashes.data());
    for (size_t i = 0; i < sound; ++i) rows[i].hash = static_cast<jint>(hashes[i]);
  }
  return static_cast<jlong>(sound);
}

jlong decompress_each(JNIEnv* env, jclass /*type*/, jobject src, jint src_offset, jint src_length,
                      jobject dst, jint dst_offset, jint dst_length, jintArray table, jint count,
                      jboolean hash, jint seed, jint variant, jint ceiling) {
  const Region source(env, src, src_offset, src_length);
  const Region target(env, dst, dst_offset, dst_length);
  if (!source.valid || !target.valid || table == nullptr || count < 0 ||
      count > env->GetArrayLength(table) / kFields) {
    return result(Status::kBadArguments);
  }
  const BatchOptions options{lz4::kernels_for(isa_under(ceiling)), choice_of(variant),
                             hash == JNI_TRUE, static_cast<u32>(seed)};
  for (jint first = 0; first < count; first += kGroupSize) {
    // A copy, so that no other thread can change a row after it has been checked.
    std::array<Row, kGroupSize> copy;
    const jint size = std::min(kGroupSize, count - first);
    const std::span<Row> rows(copy.data(), size);
    jint* cells = reinterpret_cast<jint*>(copy.data());
    env->GetIntArrayRegion(table, first * kFields, size * kFields, cells);
    for (const Row& row : rows) {
      if (!row.data_in(source).valid || !row.room_in(target).valid) {
        return result(Status::kBadArguments);
      }
    }
    const jlong sound = with_codec(env, [&](lz4::Codec& codec, Copies& copies) {
      return decode_group(codec, copies, source, target, rows, options);
    });
    if (sound < 0) return sound;
    env->SetIntArrayRegion(table, first * kFields, size * kFields, cells);
    if (sound < size) return first + sound;
  }
  return count;
}

jlong hash(JNIEnv* env, jclass /*type*/, jobject src, jint offset, jint length, jint seed) {
  const Region source(env, src, offset, length);
  if (!source.valid) return result(Status::kBadArguments);
  return with_copies(
      env, [&](Copies& copies) { return jlong{XXH32(copies.read(source).data(), length, seed)}; });
}

jint hash_words(JNIEnv* /*env*/, jclass /*type*/) {
  static_assert(sizeof(XXH32_state_t) % sizeof(jlong) == 0);
  return sizeof(XXH32_state_t) / sizeof(jlong);
}

jlong hash_update(JNIEnv* env, jclass /*type*/, jlongArray state, jboolean fresh, jint seed,
                  jobject src, jint offset, jint length) {
  const Region saved(env, state, 0, sizeof(XXH32_state_t), scan::Type::kInt64);
  const Region source(env, src, offset, length);
  if (!saved.valid || !source.valid) return result(Status::kBadArguments);
  return with_copies(env, [&](Copies& copies) {
    const MutableBytes memory = copies.read(saved);
    auto* running = reinterpret_cast<XXH32_state_t*>(memory.data());
    if (fresh == JNI_TRUE) XXH32_reset(running, seed);
    XXH32_update(running, copies.read(source).data(), length);
    copies.write(saved, memory);
    return jlong{XXH32_digest(running)};
  });
}

}  // namespace

bool bind_lz4(JNIEnv* env) {
  codecs = new (std::nothrow) Pool<lz4::Codec>;
  return codecs != nullptr &&
         register_methods(
             env, "io/pleat/internal/jni/NativeLz4",
             {
                 method("compress", "(Ljava/lang/Object;IILjava/lang/Object;II)J", compress),
                 method("decompress", "(Ljava/lang/Object;IILjava/lang/Object;IIIII)J", decompress),
                 method("decompressEach", "(Ljava/lang/Object;IILjava/lang/Object;II[IIZIII)J",
                        decompress_each),
                 method("xxHash32", "(Ljava/lang/Object;III)J", hash),
                 method("xxHash32Words", "()I", hash_words),
                 method("xxHash32Update", "([JZILjava/lang/Object;II)J", hash_update),
             });
}

void unbind_lz4() { delete codecs; }

}  // namespace pleat::jni
