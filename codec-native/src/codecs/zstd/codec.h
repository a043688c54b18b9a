// Whole zstd frames.
#pragma once

#include <zstd.h>

#include <memory>

#include "base/bytes.h"

namespace pleat::zstd {

// One thread's contexts, each made on first use. Its calls throw only std::bad_alloc, and return
// the size of their output, or 0 on failure.
class Codec {
 public:
  size_t compress(int level, Bytes raw, MutableBytes out);
  size_t decompress(Bytes data, MutableBytes raw);

 private:
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> encoder_{nullptr, ZSTD_freeCCtx};
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> decoder_{nullptr, ZSTD_freeDCtx};
};

}  // namespace pleat::zstd
