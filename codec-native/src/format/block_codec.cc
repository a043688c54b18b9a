#include "format/block_codec.h"

#include "codecs/deflate/codec.h"

namespace pleat {
namespace {

constexpr size_t kMethodOffset = 4;

// It covers the raw bytes, so that a fault in the codec itself fails a job and changes no row. The
// sequence number catches a block that is lost, repeated or out of order.
u32 checksum(const Level& level, Bytes raw, u32 sequence) {
  return static_cast<u32>(level.xxh3(raw)) + sequence;
}

}  // namespace

RowCodec& BlockCodec::rows(const Level& level) {
  auto& codec = rows_[static_cast<size_t>(level.cpu)];
  if (!codec) codec = level.make_row_codec(general_);
  return *codec;
}

BlockCodec::Output BlockCodec::compress(const Level& level, Compressor compressor,
                                        const Input& input, Hints* hints, MutableBytes body) {
  const auto [consumed, row_data] =
      rows(level).encode(input.raw, input.ending, compressor,
                         hints == nullptr ? nullptr : &(*hints)[static_cast<size_t>(level.cpu)]);
  const Bytes raw = input.raw.first(consumed);
  const MutableBytes data = body.subspan(kBodyHeaderSize);

  GeneralCodec::Output written{Method::kRows, static_cast<u32>(row_data.size())};
  if (row_data.empty()) {
    written = general_.compress(compressor, raw, data);
  } else {
    std::memcpy(data.data(), row_data.data(), row_data.size());
  }
  store(body.data(), checksum(level, raw, input.sequence));
  body[kMethodOffset] = static_cast<u8>(written.method);
  return {consumed, kBodyHeaderSize + written.size};
}

Status BlockCodec::decompress(const Level& level, Bytes body, u32 sequence, MutableBytes out,
                              u32 raw_size) {
  if (body.size() <= kBodyHeaderSize || body.size() > kBodyHeaderSize + raw_size) {
    return Status::kMalformed;
  }
  const auto method = static_cast<Method>(body[kMethodOffset]);
  const Bytes data = body.subspan(kBodyHeaderSize);
  const MutableBytes raw = out.first(raw_size);

  return deflate().hold_to_checksum([&] {
    const Status status = method == Method::kRows
                              ? rows(level).decode(data, out, raw_size)
                              : general_.decompress(level.lz4, method, data, raw);
    if (status != Status::kOk) return status;
    return load<u32>(body.data()) == checksum(level, raw, sequence) ? Status::kOk
                                                                    : Status::kChecksumMismatch;
  });
}

}  // namespace pleat
