// Checks a device's compressed output by decoding it in software and comparing it with the input.
#pragma once

#include "codecs/deflate/software.h"

namespace pleat {

// One thread's buffers.
class Verifier {
 public:
  // Turns `output` into the piece that `task` asked for, or returns nothing if it is wrong.
  // It is valid until the next call.
  Bytes piece(SoftwareDeflate& software, const DeviceLimits& limits, const Task& task,
              Bytes output);

 private:
  Bytes reopened(SoftwareDeflate& software, Bytes block, Bytes raw);
  Bytes if_open(SoftwareDeflate& software, Bytes raw);
  bool decodes_to(SoftwareDeflate& software, Bytes stream, Bytes raw);

  std::vector<u8> piece_;
  std::vector<u8> decoded_;
};

extern const Referee kSoftwareReferee;

}  // namespace pleat
