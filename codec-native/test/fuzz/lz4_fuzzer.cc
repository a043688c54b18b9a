// Every variant of the LZ4 decoder, alone and in pairs, against the careful one and liblz4.

#include <lz4.h>

#include "codecs/lz4/careful.h"
#include "fuzzer.h"

namespace pleat::test {
namespace {

constexpr u32 kMaxRoom = 1 << 15;
constexpr u8 kHistory = 'h';

class Place {
 public:
  // Each decoding finds other stale bytes in its room, so one that shows them gives another result.
  lz4::Decoding decoding(Bytes data, u32 room, u32 history) {
    const MutableBytes all = target_.take(history + room);
    std::memset(all.data(), kHistory, history);
    std::memset(all.data() + history, ++stale_, room);
    return {source_.copy(data), all.subspan(history), history};
  }

 private:
  GuardedMemory source_;
  GuardedMemory target_;
  u8 stale_ = 0;
};

std::optional<Buffer> result_of(const lz4::Decoding& decoding) {
  if (decoding.status != Status::kOk) return std::nullopt;
  return Buffer(decoding.out.begin(), decoding.out.begin() + decoding.size);
}

std::optional<Buffer> carefully(lz4::Decoding decoding) {
  lz4::finish_carefully(decoding, decoding.data.data(), decoding.out.data());
  return result_of(decoding);
}

std::optional<Buffer> by_liblz4(const lz4::Decoding& decoding) {
  auto* out = reinterpret_cast<char*>(decoding.out.data());
  const int size = LZ4_decompress_safe_usingDict(
      reinterpret_cast<const char*>(decoding.data.data()), out,
      static_cast<int>(decoding.data.size()), static_cast<int>(decoding.out.size()),
      out - decoding.history, static_cast<int>(decoding.history));
  if (size < 0) return std::nullopt;
  return Buffer(out, out + size);
}

}  // namespace

std::vector<Buffer> seeds() {
  std::vector<Buffer> all;
  for (u64 seed = 0; seed < 100; ++seed) {
    Buffer raw = random_stream(seed, size_t{100} << seed % 7);
    raw.resize(std::min<size_t>(raw.size(), kMaxRoom - 1));
    const int raw_size = static_cast<int>(raw.size());
    Buffer block(LZ4_compressBound(raw_size));
    block.resize(LZ4_compress_default(reinterpret_cast<const char*>(raw.data()),
                                      reinterpret_cast<char*>(block.data()), raw_size,
                                      static_cast<int>(block.size())));
    all.push_back(input_of(raw_size, block));
  }
  return all;
}

void fuzz(u32 choices, Bytes data) {
  static Place one;
  static Place other;
  const u32 room = choices % kMaxRoom;
  const u32 history = choices >> 16 & 0xff;
  const Bytes partner = data.subspan(std::min<size_t>(choices >> 24, data.size()));

  const auto expected = carefully(one.decoding(data, room, history));
  const auto expected_of_partner = carefully(other.decoding(partner, room, history));
  // liblz4 lets an offset of 0 pass, and some matches that are too near the end.
  const auto reference = by_liblz4(one.decoding(data, room, history));
  check(!expected || expected == reference, "liblz4 gives the same bytes");

  for (const Isa isa : supported_isas()) {
    for (const lz4::Variant& variant : lz4::kernels_for(isa).variants) {
      lz4::Decoding first = one.decoding(data, room, history);
      variant.decode(first);
      check(result_of(first) == expected, "each variant agrees with the careful decoder");
      first = one.decoding(data, room, history);
      lz4::Decoding second = other.decoding(partner, room, history);
      variant.decode_pair(first, second);
      check(result_of(first) == expected && result_of(second) == expected_of_partner,
            "the blocks of a pair decode as they do alone");
    }
  }
}

}  // namespace pleat::test
