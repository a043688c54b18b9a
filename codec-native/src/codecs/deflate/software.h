// Raw deflate of whole blocks on the CPU. ISA-L writes `fast` where it suits the data, the
// compressor of compressor.h writes the rest, and libdeflate reads.
#pragma once

#include <libdeflate.h>

#include <memory>

#include "base/status.h"
#include "base/task.h"
#include "codecs/deflate/compressor.h"

namespace pleat {

// How far back deflate can refer.
inline constexpr size_t kMaxHistory = 32 << 10;

// Room in which any piece of this size fits. DeflateCodec.maxCompressedSize is its twin.
constexpr size_t max_deflated_size(size_t raw_size) { return raw_size + raw_size / 1000 + 32; }

// How far a decoder got. The sizes mean nothing unless the status is kOk.
struct Inflated {
  Status status = Status::kOk;
  u32 consumed = 0;
  u32 produced = 0;
};

// One thread's contexts, each made on first use. Its calls throw only std::bad_alloc, and may
// scribble on all of their output range.
class SoftwareDeflate {
 public:
  SoftwareDeflate();
  SoftwareDeflate(const SoftwareDeflate&) = delete;
  SoftwareDeflate& operator=(const SoftwareDeflate&) = delete;
  ~SoftwareDeflate();

  // Writes a piece that ends on a byte; only the `last` holds a final block. The first `history`
  // bytes of `raw`, at most kMaxHistory, are not written, but may be referred to. Returns the
  // piece's size, or 0 if it does not fit.
  size_t compress(int level, Bytes raw, bool last, MutableBytes out, size_t history = 0);

  // Decodes the one stream with which `data` starts.
  Inflated decompress(Bytes data, MutableBytes out);

  // Succeeds only if `data` is one stream that fills `raw` exactly with bytes of that CRC-32.
  Status decompress_checked(Bytes data, MutableBytes raw, u32 crc32);

 private:
  struct FastState;
  struct Free {
    void operator()(PleatCompressor* it) const { pleat_free_compressor(it); }
    void operator()(libdeflate_decompressor* it) const { libdeflate_free_decompressor(it); }
  };

  size_t compress_by_parsers(int level, Bytes raw, bool last, MutableBytes out, size_t history);
  size_t compress_by_isal(Bytes raw, bool last, MutableBytes out, size_t history);

  std::unique_ptr<FastState> fast_;
  std::unique_ptr<PleatCompressor, Free> compressor_;
  std::unique_ptr<libdeflate_decompressor, Free> decompressor_;
};

}  // namespace pleat
