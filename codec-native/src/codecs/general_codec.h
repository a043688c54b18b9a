// The general compressors, for bytes that are not columns.
#pragma once

#include <zstd.h>

#include <memory>

#include "base/status.h"
#include "codecs/lz4/codec.h"

namespace pleat {

class Chooser;

// One thread's contexts; zstd's are made on first use. Its calls throw only std::bad_alloc.
class GeneralCodec {
 public:
  struct Output {
    Method method;
    u32 size;
  };

  GeneralCodec();
  GeneralCodec(const GeneralCodec&) = delete;
  GeneralCodec& operator=(const GeneralCodec&) = delete;
  ~GeneralCodec();

  // What does the work of deflate. Its route is software until somebody sets it.
  Chooser& deflate() { return *deflate_; }

  // Stores what does not shrink, so `out` needs only the size of `raw`, which is not empty.
  Output compress(Compressor compressor, Bytes raw, MutableBytes out);

  struct Effort {
    size_t size;
    // In nanoseconds, as estimated from the output.
    size_t work;
  };

  // What compressing would give and take. `room` is twice the size of `raw`, and 16 bytes more.
  Effort try_out(Compressor compressor, Bytes raw, MutableBytes room);

  // Succeeds only if `data` decodes to exactly the size of `raw`. Deflate is taken on trust.
  Status decompress(const lz4::Kernels& kernels, Method method, Bytes data, MutableBytes raw);

 private:
  // Each of these returns a size, or 0 on failure.
  size_t decompress_lz4(const lz4::Kernels& kernels, Bytes data, MutableBytes raw);
  size_t compress_zstd(Bytes raw, MutableBytes out);
  size_t decompress_zstd(Bytes data, MutableBytes raw);
  size_t compress_deflate(Bytes raw, MutableBytes out);

  lz4::Codec lz4_;
  std::unique_ptr<Chooser> deflate_;
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> zstd_encoder_{nullptr, ZSTD_freeCCtx};
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> zstd_decoder_{nullptr, ZSTD_freeDCtx};
};

}  // namespace pleat
