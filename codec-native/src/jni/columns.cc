// NativeColumns.

#include "jni/bindings.h"
#include "jni/engines.h"
#include "jni/operand.h"
#include "scan/run_decoder.h"

namespace pleat::jni {
namespace {

using scan::ColumnVector;
using scan::Type;

constexpr jlong kDone = 0;
constexpr jlong kSumWords = sizeof(scan::Sum) / sizeof(jlong);
constexpr jlong kKeyCount = std::tuple_size_v<scan::SumsByKey>;

// Any number is some type, whose width then bounds the operand.
Type type_of(jint code) { return static_cast<Type>(static_cast<u32>(code) % scan::kTypeCount); }

const scan::Kernels& kernels(jint ceiling) { return scan::kernels_for(isa_under(ceiling)); }

jlong count(JNIEnv* env, jclass /*type*/, jobject mask, jlong mask_at, jint rows, jint ceiling) {
  const Region bits = Operand::mask(env, mask, mask_at, rows).region;
  if (!bits.valid) return result(Status::kBadArguments);
  return with_copies(env, [&](Copies& copies) -> jlong {
    return kernels(ceiling).count(copies.read(bits).data(), rows);
  });
}

jlong filter(JNIEnv* env, jclass /*type*/, jint type, jobject values, jlong values_at, jint rows,
             jobject mask, jlong mask_at, jobject out, jlong out_at, jint room, jint ceiling) {
  return with_columns(
      env,
      [&](ColumnVector& to, ColumnVector from, ColumnVector bits) -> jlong {
        const size_t kept = kernels(ceiling).count(bits.data, rows);
        if (kept > to.rows) return result(Status::kNoRoom);
        to.rows = kept;
        kernels(ceiling).filter(from, bits.data, to);
        return kept;
      },
      Operand(env, out, out_at, type_of(type), room).first(rows),
      Operand(env, values, values_at, type_of(type), rows),
      Operand::mask(env, mask, mask_at, rows));
}

jlong spread(JNIEnv* env, jclass /*type*/, jint type, jobject values, jlong values_at, jint count,
             jobject mask, jlong mask_at, jobject out, jlong out_at, jint rows, jint ceiling) {
  return with_columns(
      env,
      [&](ColumnVector to, ColumnVector from, ColumnVector bits) {
        kernels(ceiling).spread(from, bits.data, to);
        return kDone;
      },
      Operand(env, out, out_at, type_of(type), rows),
      Operand(env, values, values_at, type_of(type), count).first(rows),
      Operand::mask(env, mask, mask_at, rows));
}

jlong range(JNIEnv* env, jclass /*type*/, jint type, jobject values, jlong values_at, jint rows,
            jlong low, jlong high, jobject mask, jlong mask_at, jint ceiling) {
  return with_columns(
      env,
      [&](ColumnVector bits, ColumnVector from) {
        kernels(ceiling).range(from, low, high, bits.data);
        return kDone;
      },
      Operand::mask(env, mask, mask_at, rows),
      Operand(env, values, values_at, type_of(type), rows));
}

jlong member(JNIEnv* env, jclass /*type*/, jint type, jobject values, jlong values_at, jint rows,
             jobject keys, jlong keys_at, jint key_count, jobject mask, jlong mask_at,
             jint ceiling) {
  return with_columns(
      env,
      [&](ColumnVector bits, ColumnVector from, ColumnVector set) {
        kernels(ceiling).member(from, set, bits.data);
        return kDone;
      },
      Operand::mask(env, mask, mask_at, rows), Operand(env, values, values_at, type_of(type), rows),
      Operand(env, keys, keys_at, Type::kInt64, key_count));
}

jlong index(JNIEnv* env, jclass /*type*/, jint type, jobject dictionary, jlong dictionary_at,
            jint entries, jint index_type, jobject indexes, jlong indexes_at, jint rows,
            jobject out, jlong out_at, jint ceiling) {
  return with_columns(
      env,
      [&](ColumnVector to, ColumnVector table, ColumnVector from) {
        return kernels(ceiling).index(table, from, to) ? kDone : result(Status::kMalformed);
      },
      Operand(env, out, out_at, type_of(type), rows),
      Operand(env, dictionary, dictionary_at, type_of(type), entries),
      Operand(env, indexes, indexes_at, type_of(index_type), rows));
}

// Moves `cursor` past the values that it decodes. A page serves many calls, so each is given only a
// window of the runs, and a wider one if it reaches that window's end.
jlong decode_at(JNIEnv* env, Route& route, const scan::Kernels& kernels, const Operand& runs,
                u32 bit_width, scan::Cursor& cursor, const Operand& out, u32 rows) {
  constexpr jlong kHeaderBytes = 64;
  const jlong rest = runs.region.length - cursor.offset;
  if (!runs.region.valid || rest < 0) return result(Status::kBadArguments);
  for (jlong size = (jlong{cursor.done} + rows) * (bit_width + 2) / 8 + kHeaderBytes;; size *= 2) {
    Operand window = runs;
    window.region = runs.region.slice(cursor.offset, std::min(size, rest));
    const auto work = [&](ColumnVector to, ColumnVector from) {
      const auto end =
          scan::decode_runs(route, kernels, {from.bytes(), bit_width, {0, cursor.done}}, to);
      if (!end || (size < rest && end->offset == size)) return result(Status::kMalformed);
      cursor = {cursor.offset + end->offset, end->done};
      return kDone;
    };
    const jlong outcome = with_columns(env, work, out, window);
    if (outcome != result(Status::kMalformed) || size >= rest) return outcome;
  }
}

jlong decode(JNIEnv* env, jclass /*type*/, jobject runs, jlong runs_at, jint size, jint bit_width,
             jintArray cursor, jint type, jobject out, jlong out_at, jint rows, jint ceiling,
             jint route_code) {
  if (rows < 0 || cursor == nullptr || env->GetArrayLength(cursor) != 2 ||
      static_cast<u32>(bit_width) >
          std::min<size_t>(scan::kMaxBitWidth, 8 * width_of(type_of(type)))) {
    return result(Status::kBadArguments);
  }
  scan::Cursor place;
  env->GetIntArrayRegion(cursor, 0, 2, reinterpret_cast<jint*>(&place));
  const jlong outcome = with_route(route_code, [&](Route& route) {
    return decode_at(env, route, kernels(ceiling), {env, runs, runs_at, Type::kInt8, size},
                     bit_width, place, {env, out, out_at, type_of(type), rows}, rows);
  });
  env->SetIntArrayRegion(cursor, 0, 2, reinterpret_cast<const jint*>(&place));
  return outcome;
}

jlong sum(JNIEnv* env, jclass /*type*/, jint type, jobject values, jlong values_at, jint rows,
          jobject validity, jlong validity_at, jobject out, jlong out_at, jint ceiling) {
  return with_columns(
      env,
      [&](ColumnVector to, ColumnVector from, ColumnVector bits) {
        store(to.data, kernels(ceiling).sum(from, bits.data));
        return kDone;
      },
      Operand(env, out, out_at, Type::kInt64, kSumWords),
      Operand(env, values, values_at, type_of(type), rows),
      Operand::validity(env, validity, validity_at, rows));
}

jlong sum_by_key(JNIEnv* env, jclass /*type*/, jobject keys, jlong keys_at, jint type,
                 jobject values, jlong values_at, jint rows, jobject validity, jlong validity_at,
                 jobject out, jlong out_at, jint ceiling) {
  return with_columns(
      env,
      [&](ColumnVector to, ColumnVector by, ColumnVector from, ColumnVector bits) {
        scan::SumsByKey sums;
        kernels(ceiling).sum_by_key(by.data, from, bits.data, sums);
        store(to.data, sums);
        return kDone;
      },
      Operand(env, out, out_at, Type::kInt64, kKeyCount * kSumWords),
      Operand(env, keys, keys_at, Type::kInt8, rows),
      Operand(env, values, values_at, type_of(type), rows),
      Operand::validity(env, validity, validity_at, rows));
}

}  // namespace

bool bind_columns(JNIEnv* env) {
  return register_methods(
      env, "io/pleat/internal/jni/NativeColumns",
      {
          method("count", "(Ljava/lang/Object;JII)J", count),
          method("filter", "(ILjava/lang/Object;JILjava/lang/Object;JLjava/lang/Object;JII)J",
                 filter),
          method("spread", "(ILjava/lang/Object;JILjava/lang/Object;JLjava/lang/Object;JII)J",
                 spread),
          method("range", "(ILjava/lang/Object;JIJJLjava/lang/Object;JI)J", range),
          method("member", "(ILjava/lang/Object;JILjava/lang/Object;JILjava/lang/Object;JI)J",
                 member),
          method("index", "(ILjava/lang/Object;JIILjava/lang/Object;JILjava/lang/Object;JI)J",
                 index),
          method("decode", "(Ljava/lang/Object;JII[IILjava/lang/Object;JIII)J", decode),
          method("sum", "(ILjava/lang/Object;JILjava/lang/Object;JLjava/lang/Object;JI)J", sum),
          method("sumByKey",
                 "(Ljava/lang/Object;JILjava/lang/Object;JILjava/lang/Object;JLjava/lang/"
                 "Object;JI)J",
                 sum_by_key),
      });
}

}  // namespace pleat::jni
