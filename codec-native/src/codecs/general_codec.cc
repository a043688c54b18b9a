#include "codecs/general_codec.h"

#include <new>

#include "codecs/deflate/codec.h"

namespace pleat {
namespace {

constexpr int kZstdLevel = 1;

// A row block has many small sections. They say nothing of what a device can do with the large
// ones, so they are not offered, and are no fallback.
class SoftwareIfSmall {
 public:
  SoftwareIfSmall(Route& route, size_t raw_size) : route_(route), wanted_(route.engine) {
    if (raw_size < kMinDeviceSize) route_.engine = Engine::kSoftware;
  }
  SoftwareIfSmall(const SoftwareIfSmall&) = delete;
  SoftwareIfSmall& operator=(const SoftwareIfSmall&) = delete;
  ~SoftwareIfSmall() { route_.engine = wanted_; }

 private:
  Route& route_;
  Engine wanted_;
};

}  // namespace

GeneralCodec::GeneralCodec() : deflate_(std::make_unique<Chooser>()) {}
GeneralCodec::~GeneralCodec() = default;

size_t GeneralCodec::decompress_lz4(const lz4::Kernels& kernels, Bytes data, MutableBytes raw) {
  lz4::Decoding decoding{data, raw};
  lz4_.decompress(kernels, {&decoding, 1});
  return decoding.status == Status::kOk ? decoding.size : 0;
}

size_t GeneralCodec::compress_zstd(Bytes raw, MutableBytes out) {
  if (!zstd_encoder_) zstd_encoder_.reset(ZSTD_createCCtx());
  if (!zstd_encoder_) throw std::bad_alloc();
  const size_t size = ZSTD_compressCCtx(zstd_encoder_.get(), out.data(), out.size(), raw.data(),
                                        raw.size(), kZstdLevel);
  return ZSTD_isError(size) ? 0 : size;
}

size_t GeneralCodec::decompress_zstd(Bytes data, MutableBytes raw) {
  if (!zstd_decoder_) zstd_decoder_.reset(ZSTD_createDCtx());
  if (!zstd_decoder_) throw std::bad_alloc();
  const size_t size =
      ZSTD_decompressDCtx(zstd_decoder_.get(), raw.data(), raw.size(), data.data(), data.size());
  return ZSTD_isError(size) ? 0 : size;
}

size_t GeneralCodec::compress_deflate(Bytes raw, MutableBytes out) {
  const SoftwareIfSmall guard(deflate_->route, raw.size());
  Chooser::Piece piece{raw, true, out};
  deflate_->compress({&piece, 1});
  return piece.size;
}

GeneralCodec::Output GeneralCodec::compress(Compressor compressor, Bytes raw, MutableBytes out) {
  Output output{};
  switch (compressor) {
    case Compressor::kLz4:
      output = {Method::kLz4, static_cast<u32>(lz4_.compress(raw, out))};
      break;
    case Compressor::kZstd:
      output = {Method::kZstd, static_cast<u32>(compress_zstd(raw, out))};
      break;
    case Compressor::kDeflate:
      output = {Method::kDeflate, static_cast<u32>(compress_deflate(raw, out))};
      break;
  }
  if (output.size != 0 && output.size < raw.size()) return output;
  std::memcpy(out.data(), raw.data(), raw.size());
  return {Method::kStored, static_cast<u32>(raw.size())};
}

GeneralCodec::Effort GeneralCodec::try_out(Compressor compressor, Bytes raw, MutableBytes room) {
  constexpr size_t kEntropyCoderWork = 4;
  if (compressor != Compressor::kLz4) {
    return {compress(compressor, raw, room).size, kEntropyCoderWork * raw.size()};
  }
  const size_t size = lz4_.compress(raw, room);
  return {std::min(size, raw.size()), lz4::search_work(room.first(size))};
}

Status GeneralCodec::decompress(const lz4::Kernels& kernels, Method method, Bytes data,
                                MutableBytes raw) {
  size_t size = 0;
  switch (method) {
    case Method::kStored:
      size = data.size();
      if (size == raw.size()) std::memcpy(raw.data(), data.data(), size);
      break;
    case Method::kLz4:
      size = decompress_lz4(kernels, data, raw);
      break;
    case Method::kZstd:
      size = decompress_zstd(data, raw);
      break;
    case Method::kDeflate: {
      const SoftwareIfSmall guard(deflate_->route, raw.size());
      return deflate_->decompress_on_trust(data, raw);
    }
    default:
      return Status::kUnknownMethod;
  }
  return size == raw.size() ? Status::kOk : Status::kMalformed;
}

}  // namespace pleat
