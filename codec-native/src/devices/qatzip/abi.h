// As much of the binary interface of Intel's QATzip as Pleat uses. test/devices/vendors_test.cc
// holds it against the library's own header.
#pragma once

#include <array>

#include "base/bytes.h"

namespace pleat::qatzip {

inline constexpr const char* kLibrary = "libqatzip.so.3";

// A new one is all zeros.
struct Session {
  i64 hardware_status = 0;
  // A call sets this when it has the device, before it sends work there. No call that goes to zlib
  // instead, or is refused, touches it.
  int call_status = 0;
  std::array<u64, 14> opaque{};
};

// The parameters of qzSetupSession. Those of its newer twin for deflate start with a part that is
// shared with other formats, where one more field would move all that follow.
struct Parameters {
  u32 huffman;
  u32 direction;
  u32 format;
  u32 level;
  u8 algorithm;
  u32 max_forks;
  u8 software_backup;
  u32 buffer_size;
  u32 stream_buffer_size;
  u32 min_input_size;
  std::array<u32, 16> rest;
};

inline constexpr u32 kDynamicHuffman = 0;
inline constexpr u32 kBothDirections = 2;
inline constexpr u32 kRawDeflate = 3;
inline constexpr u8 kDeflate = 8;
inline constexpr u32 kDefaultBufferSize = 64 * 1024;
inline constexpr u32 kLeastMinInputSize = 128;
inline constexpr int kLogNothing = 0;

inline constexpr int kOk = 0;
inline constexpr int kAlreadyDone = 1;
inline constexpr int kFailure = -2;
inline constexpr int kBadData = -4;
inline constexpr int kNoHardware = -101;
inline constexpr int kNoFreeInstance = -103;
// QATzip has no such status.
inline constexpr int kUntouched = 1000;

struct Functions {
  int (*init)(Session* session, u8 software_backup);
  int (*get_defaults)(Parameters* parameters);
  int (*set_up)(Session* session, Parameters* parameters);
  int (*compress)(Session* session, const u8* input, u32* input_size, u8* output, u32* output_size,
                  u32 last);
  int (*decompress)(Session* session, const u8* input, u32* input_size, u8* output,
                    u32* output_size);
  int (*tear_down)(Session* session);
};

}  // namespace pleat::qatzip
