// How a call's route comes from Java, and what goes back with its result. engine/Route.java is the
// other side.
#pragma once

#include <jni.h>

#include <optional>

#include "codecs/deflate/codec.h"

namespace pleat::jni {

// From JNI_OnLoad to JNI_OnUnload.
inline Engines* engines = nullptr;

// The code's bytes, lowest first, are the engine, the level and the refusals.
inline std::optional<Route> route_of(jint code) {
  const Route route{engines, static_cast<Engine>(code & 0xFF), static_cast<std::int8_t>(code >> 8),
                    static_cast<u8>(code >> 16)};
  const bool is_valid =
      route.engine <= Engine::kAuto && route.level >= kFastLevel && route.level <= kHighestLevel;
  return is_valid ? std::optional(route) : std::nullopt;
}

// Puts the refusals in the top byte of a result that is not a status. Software never refuses, so
// its bit says instead that there is a fallback to log.
inline jlong with_notes(jlong result, const Route& route) {
  if (result < 0) return result;
  return result | jlong{(route.refused & 0x7E) | (engines->counters().has_news() ? 1 : 0)} << 56;
}

}  // namespace pleat::jni
