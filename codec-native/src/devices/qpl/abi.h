// As much of the binary interface of Intel's Query Processing Library 1.x as Pleat uses.
// test/devices/vendors_test.cc holds it against the library's own headers.
#pragma once

#include <array>

#include "base/bytes.h"

namespace pleat::qpl {

inline constexpr const char* kLibrary = "libqpl.so.1";

// The start of a job. The library gives the size of the whole, and sets up the rest.
struct JobHead {
  u8* input;
  u32 input_size;
  u32 consumed;
  u8* output;
  u32 output_size;
  u32 produced;
  u32 operation;
  u32 flags;
  u32 crc;
  u32 xor_sum;
  u32 last_bits;
  u32 level;
};

// What follows the head. Only runs need any of it.
struct JobBody {
  std::array<u8, 84> for_other_operations;
  u32 bit_width;
  u32 second_bit_width;
  u32 value_count;
  u32 output_width;  // 1, 2 or 3 for one, two or four bytes
  u32 first_value;
  u32 last_value;
  u32 bytes_to_drop;
  u32 first_output_index;
  u32 parser;
  u32 lowest;
  u32 highest;
  u32 sum;
};

inline constexpr u32 kHardwarePath = 1;
inline constexpr u32 kSoftwarePath = 2;

inline constexpr u32 kDecompress = 0;
inline constexpr u32 kCompress = 1;
inline constexpr u32 kExtract = 0x11;

inline constexpr u32 kParquetRuns = 2;

// The only level that the device has.
inline constexpr u32 kLevel = 1;

inline constexpr u32 kFirst = 0x1;
inline constexpr u32 kLast = 0x2;
inline constexpr u32 kDynamicHuffman = 0x2000;
inline constexpr u32 kOmitVerify = 0x4000;

inline constexpr int kOk = 0;
inline constexpr int kInProgress = 1;
inline constexpr int kQueuesBusy = 5;
inline constexpr int kDistanceTooFar = 217;
inline constexpr int kTransferTooLarge = 319;
inline constexpr int kNoAccelConfig = 501;
inline constexpr int kNoWorkQueue = 503;

struct Functions {
  const char* (*version)();
  int (*job_size)(u32 path, u32* size);
  int (*init)(u32 path, JobHead* job);
  int (*submit)(JobHead* job);
  int (*check)(JobHead* job);
  int (*fini)(JobHead* job);
};

}  // namespace pleat::qpl
