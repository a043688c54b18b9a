#include "encodings/text/section.h"

namespace pleat::PLEAT_ISA {
namespace {

// Less than this is not worth a call to the general compressor.
constexpr size_t kMinSizeToCompress = 64;

}  // namespace

void write_section(const Encoder& encoder, Writer& out, Bytes bytes, bool compress) {
  out.varint(bytes.size());
  if (bytes.empty()) return;
  const Arena::Scope scope(encoder.scratch);
  Method method = Method::kStored;
  if (compress && bytes.size() >= kMinSizeToCompress) {
    const MutableBytes packed(encoder.scratch.bytes(bytes.size()), bytes.size());
    const GeneralCodec::Output written =
        encoder.general.compress(encoder.compressor, bytes, packed);
    method = written.method;
    bytes = packed.first(written.size);
  }
  out.byte(static_cast<u32>(method));
  if (method != Method::kStored) out.varint(bytes.size());
  out.bytes(bytes);
}

Bytes read_section(Decoder& decoder, u32 max_size) {
  const u32 size = decoder.in.varint(max_size);
  const auto method = size == 0 ? Method::kStored : static_cast<Method>(decoder.in.byte());
  if (method == Method::kStored) return {decoder.in.take(size), size};

  const u32 stored_size = decoder.in.varint();
  const Bytes stored(decoder.in.take(stored_size), stored_size);
  const MutableBytes bytes(decoder.scratch.bytes(size), size);
  require(decoder.general.decompress(method, stored, bytes) == Status::kOk);
  return bytes;
}

}  // namespace pleat::PLEAT_ISA
