#include "encodings/kernels/letters.h"

#include <utility>

#include "encodings/kernels/simd.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr size_t kVectorSize = hn::MaxLanes(k8);
constexpr u32 kRowSize = 16;

// Without a byte shuffle, Highway's stand-in for it is slower than the plain loop.
constexpr bool kHasShuffle = (HWY_TARGET & (HWY_SSE2 | HWY_EMU128)) == 0;

// The bytes seen so far, as a bit for each high nibble in a byte for each low one.
class SeenBytes {
 public:
  void add(u8 byte) {
    bits_[byte / 128 * kRowSize + byte % kRowSize] |= 1U << (byte / kRowSize % 8);
  }

  // How many whole vectors at the start of `text` hold only such bytes, in bytes.
  [[nodiscard]] size_t known_prefix(Bytes text) const {
    static constexpr std::array<u8, kRowSize> kBits{1, 2, 4, 8, 16, 32, 64, 128,
                                                    1, 2, 4, 8, 16, 32, 64, 128};
    const auto ascii = hn::LoadDup128(k8, bits_.data());
    const auto others = hn::LoadDup128(k8, &bits_[kRowSize]);
    size_t at = 0;
    for (; at + kVectorSize <= text.size(); at += kVectorSize) {
      const auto bytes = hn::LoadU(k8, &text[at]);
      const auto low = hn::And(bytes, hn::Set(k8, 0x0f));
      const auto seen =
          hn::IfThenElse(hn::TestBit(bytes, hn::Set(k8, 0x80)), hn::TableLookupBytes(others, low),
                         hn::TableLookupBytes(ascii, low));
      const auto bit =
          hn::TableLookupBytes(hn::LoadDup128(k8, kBits.data()), hn::ShiftRight<4>(bytes));
      if (!hn::AllTrue(k8, hn::TestBit(seen, bit))) break;
    }
    return at;
  }

 private:
  std::array<u8, size_t{2} * kRowSize> bits_{};
};

}  // namespace

// Most bytes that occur do so early. The rest of the text is only searched for new ones.
ByteTable occurring_bytes(Bytes text) {
  constexpr size_t kHead = 1536;
  if (!kHasShuffle || text.size() < 2 * kHead) return scalar::occurring_bytes(text);
  ByteTable occurs = scalar::occurring_bytes(text.first(kHead));
  SeenBytes seen;
  for (u32 byte = 0; byte < occurs.size(); ++byte) {
    if (occurs[byte] != 0) seen.add(static_cast<u8>(byte));
  }
  for (text = text.subspan(kHead); !text.empty();) {
    text = text.subspan(seen.known_prefix(text));
    const Bytes part = text.first(std::min(text.size(), kVectorSize));
    for (const u8 byte : part) {
      if (std::exchange(occurs[byte], 1) == 0) seen.add(byte);
    }
    text = text.subspan(part.size());
  }
  return occurs;
}

// A shuffle looks up 16 entries, so it takes one for each row of the table that is in use.
void translate(Bytes text, const ByteTable& table, u32 first, u32 last, u8* out) {
  if (!kHasShuffle) return scalar::translate(text, table, first, last, out);
  const u8* in = text.data();
  for (size_t at = 0; at < text.size(); at += kVectorSize) {
    const auto bytes = hn::LoadU(k8, in + at);
    const auto low = hn::And(bytes, hn::Set(k8, 0x0f));
    auto rows_left = hn::Sub(hn::ShiftRight<4>(bytes), hn::Set(k8, first / kRowSize));
    auto result = hn::Zero(k8);
    for (size_t row = first / kRowSize; row <= last / kRowSize; ++row) {
      const auto found = hn::TableLookupBytes(hn::LoadDup128(k8, &table[row * kRowSize]), low);
      result = hn::IfThenElse(hn::Eq(rows_left, hn::Zero(k8)), found, result);
      rows_left = hn::Sub(rows_left, hn::Set(k8, 1));
    }
    hn::StoreU(result, k8, out + at);
  }
}

}  // namespace pleat::PLEAT_ISA
