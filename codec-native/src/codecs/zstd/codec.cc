#include "codecs/zstd/codec.h"

#include <new>

namespace pleat::zstd {

size_t Codec::compress(int level, Bytes raw, MutableBytes out) {
  if (!encoder_) encoder_.reset(ZSTD_createCCtx());
  if (!encoder_) throw std::bad_alloc();
  const size_t size =
      ZSTD_compressCCtx(encoder_.get(), out.data(), out.size(), raw.data(), raw.size(), level);
  return ZSTD_isError(size) ? 0 : size;
}

size_t Codec::decompress(Bytes data, MutableBytes raw) {
  if (!decoder_) decoder_.reset(ZSTD_createDCtx());
  if (!decoder_) throw std::bad_alloc();
  const size_t size =
      ZSTD_decompressDCtx(decoder_.get(), raw.data(), raw.size(), data.data(), data.size());
  return ZSTD_isError(size) ? 0 : size;
}

}  // namespace pleat::zstd
