// Names the bytes of Java's arrays and direct buffers.
#pragma once

#include <jni.h>

#include <array>

#include "base/status.h"
#include "scan/column_vector.h"

namespace pleat::jni {

// The class of arrays of each scan::Type, from JNI_OnLoad to JNI_OnUnload.
inline std::array<jclass, scan::kTypeCount> array_classes{};

constexpr jlong result(Status status) { return static_cast<jlong>(status); }

// Part of an array or of a direct buffer. Offsets and lengths are in bytes.
struct Region {
  // `base` must be a direct buffer, or an array of `type`.
  Region(JNIEnv* env, jobject base, jlong from, jlong size, scan::Type type = scan::Type::kInt8)
      : elements(type), offset(from), length(size) {
    if (base == nullptr) return;
    const auto width = static_cast<jlong>(width_of(type));
    if (env->IsInstanceOf(base, array_classes[static_cast<size_t>(type)]) == JNI_TRUE) {
      array = static_cast<jarray>(base);
      valid = offset % width == 0 && lies_within(env->GetArrayLength(array) * width);
    } else {
      address = static_cast<u8*>(env->GetDirectBufferAddress(base));
      valid = lies_within(env->GetDirectBufferCapacity(base));
    }
  }

  [[nodiscard]] bool lies_within(jlong capacity) const {
    return offset >= 0 && length >= 0 && length <= capacity - offset;
  }

  // A part of this one, counted from its start.
  [[nodiscard]] Region slice(jlong from, jlong size) const {
    Region part = *this;
    part.offset = from;
    part.length = size;
    part.valid = valid && part.lies_within(length);
    part.offset += offset;
    return part;
  }

  jarray array = nullptr;  // null for a direct buffer
  u8* address = nullptr;
  scan::Type elements;
  jlong offset;
  jlong length;
  bool valid = false;
};

}  // namespace pleat::jni
