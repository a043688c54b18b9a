#include "codecs/lz4/careful.h"

#include <algorithm>

namespace pleat::lz4 {
namespace {

// The format keeps a block's last match away from its end, and liblz4 and aircompressor hold a
// block to that. It is what shows most cuts. The fast loops stop further from the ends than this.
constexpr ptrdiff_t kLastLiterals = 5;
constexpr ptrdiff_t kMinInputFromOffset = 2 + 1 + kLastLiterals;
constexpr ptrdiff_t kMinInputAfterLength = kLastLiterals - 1;
constexpr ptrdiff_t kMinRoomFromMatch = 12;

// Adds the bytes that continue a length. Returns false if the block ends among them.
bool extend(size_t& length, const u8*& in, const u8* end) {
  if (length != kLongLength) return true;
  while (in != end) {
    length += *in;
    if (*in++ != kLengthGoesOn) return true;
  }
  return false;
}

Status decode_rest(const Decoding& decoding, const u8* in, u8*& out) {
  const u8* const in_end = decoding.data.data() + decoding.data.size();
  const u8* const out_end = decoding.out.data() + decoding.out.size();
  const u8* const window = decoding.out.data() - decoding.history;
  while (in != in_end) {
    const u8 token = *in++;
    size_t literals = token >> 4;
    if (!extend(literals, in, in_end) || literals > static_cast<size_t>(in_end - in)) break;
    if (literals > static_cast<size_t>(out_end - out)) return Status::kNoRoom;
    out = std::copy_n(in, literals, out);
    in += literals;
    if (in == in_end) return Status::kOk;

    if (in_end - in < kMinInputFromOffset) break;
    const size_t offset = load<u16>(in);
    in += 2;
    size_t length = token & kLongLength;
    if (offset == 0 || offset > static_cast<size_t>(out - window)) break;
    if (!extend(length, in, in_end) || in_end - in < kMinInputAfterLength) break;
    length += kMinMatch;
    const ptrdiff_t room = out_end - out;
    if (room < kMinRoomFromMatch || length > static_cast<size_t>(room - kLastLiterals)) {
      return Status::kNoRoom;
    }
    copy_match_exactly(out, offset, length);
    out += length;
  }
  return Status::kMalformed;
}

}  // namespace

// Each copy doubles the run of whole periods that the next can take, up to a size that stays
// cached.
[[clang::preserve_most]] void copy_match_exactly(u8* out, size_t offset, size_t length) {
  constexpr size_t kEnough = 1024;
  const u8* const from = out - offset;
  for (size_t run = offset; length != 0;) {
    const size_t part = std::min(run, length);
    std::memcpy(out, from, part);
    out += part;
    length -= part;
    if (run < kEnough) run *= 2;
  }
}

void finish_carefully(Decoding& decoding, const u8* in, u8* out) {
  decoding.status = decode_rest(decoding, in, out);
  decoding.size = static_cast<u32>(out - decoding.out.data());
}

}  // namespace pleat::lz4
