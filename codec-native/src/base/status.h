// How a call ended.
#pragma once

#include "base/bytes.h"

namespace pleat {

// Java knows these numbers.
enum class Status : std::int8_t {
  kOk = 0,
  kMalformed = -1,
  kChecksumMismatch = -2,
  kUnknownMethod = -3,
  kOutOfMemory = -4,
  kBadArguments = -5,
  kNoRoom = -6,
  kWrongSize = -7,
};

}  // namespace pleat
