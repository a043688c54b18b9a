// What every part agrees on about a block. docs/format.md is the specification.
#pragma once

#include "base/bytes.h"

namespace pleat {

inline constexpr u32 kMaxBlockSize = 128 * 1024;

// How the data of a block, or the text pool of a row block, is stored.
enum class Method : u8 { kStored = 0, kLz4 = 1, kZstd = 2, kRows = 3, kDeflate = 4 };

// The values of pleat.compressor.
enum class Compressor : u8 { kLz4 = 1, kZstd = 2, kDeflate = 3 };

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
