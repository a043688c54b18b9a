// Deflate for one call. It gives each block to the route's device if there is one, checks the
// answer, and falls back to software. Whatever a device does, the caller sees only the right bytes.
#pragma once

#include <vector>

#include "base/route.h"
#include "codecs/deflate/verifier.h"

namespace pleat {

// Its calls throw only std::bad_alloc, and may scribble on all of their output.
class DeflateCodec {
 public:
  // One thread's memory, which outlives the call.
  struct Contexts {
    SoftwareDeflate software;
    Verifier verifier;
  };

  // The arguments and the result of SoftwareDeflate::compress.
  struct Piece {
    Bytes raw;
    bool last;
    MutableBytes out;
    size_t history = 0;  // how many bytes before `raw` software may refer to
    size_t size = 0;     // the result, which is 0 if it does not fit
  };

  // A whole stream, and what it must decode to.
  struct CheckedBlock {
    Bytes data;
    MutableBytes raw;
    u32 crc32;
  };

  struct Checked {
    size_t sound;   // how many blocks come before the first that is damaged
    Status status;  // of that one
  };

  DeflateCodec(Contexts& contexts, Route& route) : contexts_(contexts), route_(route) {}

  void compress(std::span<Piece> pieces);
  // Returns what `compress` would set the piece's size to.
  size_t compress_in_software(const Piece& piece);

  // No checksum is at hand to check a device's bytes, so this always runs in software.
  Inflated decompress(Bytes data, MutableBytes out);

  Checked decompress(std::span<const CheckedBlock> blocks);

  // These two decode a whole stream that must fill `raw`. The second does not check a device's
  // bytes, so the caller must check a checksum over them, and then call `settle`.
  Status fill_in_software(Bytes data, MutableBytes raw);
  Status fill_on_trust(Bytes data, MutableBytes raw);

  // Takes the status of a decoding and its checksum. If that failed and a device had a part in it,
  // `decode_again` runs in software, to tell damaged data from a faulty device.
  template <class Decode>
  Status settle(Status status, Decode decode_again) {
    if (trusted_.empty()) return status;
    const bool was_right = status == Status::kOk;
    trusts_devices_ = was_right;
    if (!was_right) status = decode_again();
    if (status == Status::kOk) report_trusted(was_right);
    return status;
  }

 private:
  struct Trusted {
    Offload* device;
    Work work;
  };

  void compress_on(Offload& device, std::span<Piece> pieces);
  size_t place(Offload& device, Answers& answers, const Task& task, MutableBytes out);
  Status decompress_in_software(const CheckedBlock& block);
  void report_trusted(bool was_right);

  Contexts& contexts_;
  Route& route_;
  std::vector<Trusted> trusted_;
  bool trusts_devices_ = true;
};

}  // namespace pleat
