// Writes bytes and varints to a buffer of fixed size.
#pragma once

#include <utility>

#include "encodings/kernels/planes.h"
#include "encodings/kernels/strings.h"
#include "encodings/state/rejected.h"

namespace pleat::PLEAT_ISA {

class Writer {
 public:
  Writer() = default;

  // `buffer` is followed by kSlack bytes.
  explicit Writer(MutableBytes buffer)
      : begin_(buffer.data()), next_(begin_), end_(begin_ + buffer.size()) {}

  // The next `size` bytes, for the caller to fill. It may overrun them by kSlack.
  u8* take(size_t size) {
    require(size <= static_cast<size_t>(end_ - next_));
    return std::exchange(next_, next_ + size);
  }

  void byte(u32 value) { *take(1) = static_cast<u8>(value); }

  void bytes(Bytes values) { copy_bytes(values, take(values.size())); }

  void varint(u64 value) {
    u8* out = take(ceil_div(bits_of(value | 1), 7));
    for (; value >= 0x80; value >>= 7) *out++ = static_cast<u8>(value | 0x80);
    *out = static_cast<u8>(value);
  }

  void signed_varint(u32 value) { varint(zigzag(value)); }

  [[nodiscard]] Bytes written() const { return {begin_, next_}; }

 private:
  u8* begin_ = nullptr;
  u8* next_ = nullptr;
  u8* end_ = nullptr;
};

}  // namespace pleat::PLEAT_ISA
