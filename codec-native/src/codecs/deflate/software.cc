#include "codecs/deflate/software.h"

#include <igzip_lib.h>

#include <array>
#include <new>

namespace pleat {

struct SoftwareDeflate::FastState {
  isal_zstream stream;
  alignas(64) std::array<u8, ISAL_DEF_LVL2_DEFAULT> tables;
};

SoftwareDeflate::SoftwareDeflate() = default;
SoftwareDeflate::~SoftwareDeflate() = default;

size_t SoftwareDeflate::compress_by_isal(Bytes raw, bool last, MutableBytes out, size_t history) {
  if (!fast_) fast_ = std::make_unique<FastState>();
  isal_zstream& stream = fast_->stream;
  isal_deflate_stateless_init(&stream);
  // Its level 1 writes a twentieth faster, but reads slower and is larger than ORC's own zlib.
  stream.level = 2;
  stream.level_buf = fast_->tables.data();
  stream.level_buf_size = fast_->tables.size();
  stream.flush = last ? NO_FLUSH : FULL_FLUSH;
  // patches/isa-l.patch makes it refer to the bytes before, if they are a whole window.
  stream.total_in = history == kMaxHistory ? history : 0;
  stream.next_in = const_cast<u8*>(raw.data()) + history;
  stream.avail_in = raw.size() - history;
  stream.next_out = out.data();
  stream.avail_out = out.size();
  return isal_deflate_stateless(&stream) == COMP_OK ? stream.total_out : 0;
}

size_t SoftwareDeflate::compress_by_parsers(int level, Bytes raw, bool last, MutableBytes out,
                                            size_t history) {
  if (!compressor_) compressor_.reset(pleat_alloc_compressor());
  if (!compressor_) throw std::bad_alloc();
  return pleat_compress(compressor_.get(), level, raw.data(), history, raw.size(), last, out.data(),
                        out.size());
}

size_t SoftwareDeflate::compress(int level, Bytes raw, bool last, MutableBytes out,
                                 size_t history) {
  if (level != kFastLevel) return compress_by_parsers(level, raw, last, out, history);
  const Bytes fresh = raw.subspan(history);
  if (fresh.size() >= kLeastToSample) {
    if (pleat_has_few_values(fresh.data(), fresh.size())) {
      return compress_by_parsers(kFastLevel, raw, last, out, history);
    }
    const size_t size = compress_by_isal(raw, last, out, history);
    // ORC's room is the raw size, so what has not fit may fit with the missed matches.
    const size_t packed = size != 0 ? size : fresh.size();
    if (!pleat_has_missed_matches(fresh.data(), fresh.size(), packed)) return size;
  }
  return compress_by_parsers(1, raw, last, out, history);
}

Inflated SoftwareDeflate::decompress(Bytes data, MutableBytes out) {
  if (!decompressor_) decompressor_.reset(libdeflate_alloc_decompressor());
  if (!decompressor_) throw std::bad_alloc();
  size_t consumed = 0;
  size_t produced = 0;
  switch (libdeflate_deflate_decompress_ex(decompressor_.get(), data.data(), data.size(),
                                           out.data(), out.size(), &consumed, &produced)) {
    case LIBDEFLATE_SUCCESS:
      return {Status::kOk, static_cast<u32>(consumed), static_cast<u32>(produced)};
    case LIBDEFLATE_INSUFFICIENT_SPACE:
      return {Status::kNoRoom};
    default:
      return {Status::kMalformed};
  }
}

Status SoftwareDeflate::decompress_checked(Bytes data, MutableBytes raw, u32 crc32) {
  const Inflated result = decompress(data, raw);
  if (result.status != Status::kOk) return result.status;
  if (result.consumed != data.size() || result.produced != raw.size()) return Status::kWrongSize;
  return libdeflate_crc32(0, raw.data(), raw.size()) == crc32 ? Status::kOk
                                                              : Status::kChecksumMismatch;
}

}  // namespace pleat
